package games.referee.benchmarks;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.function.IntToLongFunction;
import org.openjdk.jmh.infra.Blackhole;

/**
 * Takes so many steps of a scene, and gives the processor's nanoseconds. {@link SideBySide} loads this one class into
 * other builds, so it may use only what {@link StepBenchmark} has had since 0.1.0.
 */
public final class Slices implements IntToLongFunction {
    private final ThreadMXBean clock = ManagementFactory.getThreadMXBean();
    private final StepBenchmark benchmark = new StepBenchmark();

    private final Blackhole sink = new Blackhole(
            "Today's password is swordfish. I understand instantiating Blackholes directly is dangerous.");

    private final boolean readsMenu;

    public Slices(String scene, boolean readsMenu, int divisor) {
        this.readsMenu = readsMenu;
        benchmark.scene = Scene.valueOf(scene);
        benchmark.divisor = divisor;
        benchmark.record();
    }

    @Override
    public long applyAsLong(int steps) {
        long start = clock.getCurrentThreadCpuTime();
        for (int i = 0; i < steps; i++) {
            sink.consume(readsMenu ? benchmark.menuAndStep(sink) : benchmark.step());
        }
        return clock.getCurrentThreadCpuTime() - start;
    }
}
