package games.referee.benchmarks;

import java.io.PrintStream;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs each benchmark when it is first asked about, and tells of its progress. */
final class JmhMeter implements Meter {
    private static final String BYTES = "gc.alloc.rate.norm";

    private final Effort effort;
    private final PrintStream progress;
    private final Map<Case, RunResult> results = new HashMap<>();

    JmhMeter(Effort effort, PrintStream progress) {
        this.effort = effort;
        this.progress = progress;
    }

    @Override
    public Estimate nanos(Case benchmark) {
        return estimate(results.computeIfAbsent(benchmark, this::run).getPrimaryResult());
    }

    @Override
    public Estimate bytes(Case benchmark) {
        return bytes(results.computeIfAbsent(benchmark, this::run));
    }

    @Override
    public Estimate against(String classPath, Case step) {
        Estimate ratio = SideBySide.ratio(step, classPath, effort);
        progress.printf(Locale.ROOT, "%-58s %16.3f%n", step, ratio.mean());
        return ratio;
    }

    private RunResult run(Case benchmark) {
        ChainedOptionsBuilder options = effort.options(benchmark)
                .include(Pattern.quote(benchmark.type().getName() + "." + benchmark.method()) + "$")
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.NANOSECONDS)
                .addProfiler(GCProfiler.class)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
        if (!benchmark.parameter().isEmpty()) {
            options.param(benchmark.parameter(), benchmark.value());
        }
        try {
            RunResult result = new Runner(options.build()).runSingle();
            progress.printf(
                    Locale.ROOT,
                    "%-58s %,16.1f ns %,14.0f bytes%n",
                    benchmark,
                    result.getPrimaryResult().getScore(),
                    bytes(result).mean());
            return result;
        } catch (RunnerException e) {
            throw new Failure(
                    benchmark + " failed: " + e.getMessage()
                            + "\nFor JMH's own account, run: examples/benchmarks/run jmh " + benchmark,
                    e);
        }
    }

    private static Estimate bytes(RunResult result) {
        return estimate(
                Objects.requireNonNull(result.getSecondaryResults().get(BYTES), "This JVM does not count allocation"));
    }

    private static Estimate estimate(Result<?> result) {
        return new Estimate(result.getScore(), result.getScoreError());
    }

    /** A benchmark could not be run. */
    static final class Failure extends RuntimeException {
        private static final long serialVersionUID = 1;

        Failure(String message, Throwable cause) {
            super(message, cause);
        }
    }
}
