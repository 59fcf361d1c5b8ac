package games.referee.harness.lab;

import games.referee.lab.Interval;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.Locale;

/** Numbers as people and programs read them, the same in every locale. */
final class Numbers {
    private Numbers() {}

    static String count(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    static String count(long number, String noun) {
        return count(number) + " " + noun + (number == 1 ? "" : "s");
    }

    static String decimal(double number, int places) {
        return String.format(Locale.ROOT, "%,." + places + "f", number);
    }

    /** An average, with more places the smaller it is. */
    static String mean(double number) {
        if (number > 0 && number < 0.001) {
            return "<0.001";
        }
        return decimal(number, number >= 10 ? 1 : number >= 0.1 || number == 0 ? 2 : 3);
    }

    static String percent(double share) {
        return percent(share, 1);
    }

    /** Only the impossible shows as 0%, and only the certain as 100%. */
    static String percent(double share, int places) {
        if (share <= 0 || share >= 1) {
            return share <= 0 ? "0%" : "100%";
        }
        double least = Math.pow(10, -places);
        if (100 * share < least) {
            return "<" + decimal(least, places) + "%";
        }
        return 100 * share > 100 - least
                ? ">" + decimal(100 - least, places) + "%"
                : decimal(100 * share, places) + "%";
    }

    static String range(Interval interval) {
        String high = percent(interval.high());
        return high.equals(percent(interval.low())) ? high : percent(interval.low()) + " to " + high;
    }

    static Seq<Double> ends(Interval interval) {
        return List.of(interval.low(), interval.high());
    }
}
