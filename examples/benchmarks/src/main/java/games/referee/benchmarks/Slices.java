package games.referee.benchmarks;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Takes so many steps of a scene, and gives the processor's nanoseconds. {@link SideBySide} loads this one class into
 * other builds, so it may use only what {@link StepBenchmark} has had since 0.1.0.
 */
public final class Slices implements IntToLongFunction {
    private final ThreadMXBean clock = ManagementFactory.getThreadMXBean();
    private final StepBenchmark benchmark = new StepBenchmark();

    /** Keeps the JIT from dropping any part of a step's result. */
    @Nullable
    Object last;

    public Slices(String scene, int divisor) {
        benchmark.scene = Scene.valueOf(scene);
        benchmark.divisor = divisor;
        benchmark.record();
    }

    @Override
    public long applyAsLong(int steps) {
        long start = clock.getCurrentThreadCpuTime();
        for (int i = 0; i < steps; i++) {
            last = benchmark.step();
        }
        return clock.getCurrentThreadCpuTime() - start;
    }
}
