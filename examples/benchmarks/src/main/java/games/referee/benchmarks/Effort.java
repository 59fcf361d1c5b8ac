package games.referee.benchmarks;

import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/** How long each benchmark runs. */
enum Effort {
    FULL(5, 6, 5, 500, 1),
    QUICK(1, 15, 6, 200, 1),
    /** Shows only that everything runs: in this JVM, once, on short recordings. Its figures mean nothing. */
    SMOKE(0, 0, 1, 1, 200);

    private final int forks;
    private final int warmups;
    private final int iterations;
    private final int millis;
    private final int divisor;

    Effort(int forks, int warmups, int iterations, int millis, int divisor) {
        this.forks = forks;
        this.warmups = warmups;
        this.iterations = iterations;
        this.millis = millis;
        this.divisor = divisor;
    }

    /** How many times {@link SideBySide} loads the two builds. */
    int rounds() {
        return Math.max(1, 2 * forks);
    }

    long warmupNanos() {
        return 1_000_000L * warmups * millis;
    }

    /** Drift cancels out side by side, so one iteration's time is enough for a round. */
    long roundNanos() {
        return 1_000_000L * millis;
    }

    int divisor() {
        return divisor;
    }

    ChainedOptionsBuilder options(Case benchmark) {
        return new OptionsBuilder()
                .forks(forks)
                .warmupIterations(benchmark.isLong() ? 0 : warmups)
                .warmupTime(TimeValue.milliseconds(millis))
                .measurementIterations(benchmark.isLong() ? 1 : iterations)
                .measurementTime(TimeValue.milliseconds(millis))
                .param("divisor", String.valueOf(divisor))
                // The usual collector, named because a small machine would pick another, on a heap that never grows.
                .jvmArgs("-XX:+UseG1GC", "-Xms256m", "-Xmx256m", "-XX:+AlwaysPreTouch");
    }
}
