package games.referee.benchmarks;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.IntToLongFunction;
import org.openjdk.jmh.util.ListStatistics;

/**
 * Times a case of {@link StepBenchmark} in this build against another build's benchmark jar. A machine's speed drifts by more than the few
 * percent in question, so the two take turns every few milliseconds in one JVM. Each round loads both anew, as the JIT
 * does not compile the same code alike twice.
 */
final class SideBySide {
    private static final long SLICE_NANOS = 5_000_000;

    private SideBySide() {}

    /** This build's time for a step ÷ the other's. */
    static Estimate ratio(Case step, String otherClassPath, Effort effort) {
        ListStatistics ratios = new ListStatistics();
        for (int round = 0; round < effort.rounds(); round++) {
            try (Build ours = new Build(System.getProperty("java.class.path"));
                    Build theirs = new Build(otherClassPath)) {
                ratios.addValue(race(ours.slices(step, effort), theirs.slices(step, effort), effort));
            } catch (IOException | ReflectiveOperationException | LinkageError e) {
                throw new JmhMeter.Failure("Cannot run the benchmarks in " + otherClassPath + ": " + e, e);
            }
        }
        return new Estimate(ratios.getMean(), ratios.getMeanErrorAt(0.999));
    }

    /** The median ratio of two neighbouring slices, once both builds are warm. */
    private static double race(IntToLongFunction ours, IntToLongFunction theirs, Effort effort) {
        int steps = 1;
        for (long spent = 0; spent < effort.warmupNanos(); ) {
            long nanos = Math.max(ours.applyAsLong(steps), theirs.applyAsLong(steps));
            steps *= nanos < SLICE_NANOS ? 2 : 1;
            spent += nanos;
        }
        ListStatistics ratios = new ListStatistics();
        for (long spent = 0; spent < effort.roundNanos(); ) {
            long nanos = theirs.applyAsLong(steps);
            ratios.addValue((double) ours.applyAsLong(steps) / nanos);
            spent += nanos;
        }
        return ratios.getPercentile(50);
    }

    /** One build's classes, which share nothing with another's but the JDK. */
    private static final class Build extends URLClassLoader {
        Build(String classPath) throws IOException {
            super(new URL[0], getPlatformClassLoader());
            for (String entry : classPath.split(File.pathSeparator, -1)) {
                addURL(Path.of(entry).toUri().toURL());
            }
        }

        IntToLongFunction slices(Case step, Effort effort) throws IOException, ReflectiveOperationException {
            Thread thread = Thread.currentThread();
            ClassLoader before = thread.getContextClassLoader();
            // Rule sets are discovered through the context's loader.
            thread.setContextClassLoader(this);
            try (InputStream file = Objects.requireNonNull(Slices.class.getResourceAsStream("Slices.class"))) {
                byte[] code = file.readAllBytes();
                return defineClass(Slices.class.getName(), code, 0, code.length)
                        .asSubclass(IntToLongFunction.class)
                        .getConstructor(String.class, boolean.class, int.class)
                        .newInstance(step.value(), step.method().equals("menuAndStep"), effort.divisor());
            } finally {
                thread.setContextClassLoader(before);
            }
        }
    }
}
