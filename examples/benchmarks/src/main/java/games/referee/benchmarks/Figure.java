package games.referee.benchmarks;

import io.vavr.control.Option;
import java.util.function.Function;

/**
 * One line of the report.
 *
 * @param key its name in JSON
 */
record Figure(String key, String label, Option<Target> target, Function<Meter, Estimate> measure) {
    /** What a figure should reach. */
    record Target(double bound, boolean isMinimum) {
        boolean isMetBy(double value) {
            return isMinimum ? value >= bound : value <= bound;
        }
    }

    static Figure of(String key, String label, Function<Meter, Estimate> measure) {
        return new Figure(key, label, Option.none(), measure);
    }

    static Figure ratio(String key, String label, Case above, Case below) {
        return of(key, label, meter -> meter.nanos(above).over(meter.nanos(below)));
    }

    /** A time, in units of so many nanoseconds. */
    static Figure time(String key, String label, Case benchmark, double unit) {
        return of(key, label, meter -> meter.nanos(benchmark).over(Estimate.exactly(unit)));
    }

    Figure atMost(double bound) {
        return new Figure(key, label, Option.some(new Target(bound, false)), measure);
    }

    Figure atLeast(double bound) {
        return new Figure(key, label, Option.some(new Target(bound, true)), measure);
    }
}
