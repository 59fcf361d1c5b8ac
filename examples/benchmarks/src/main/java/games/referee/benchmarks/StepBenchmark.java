package games.referee.benchmarks;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** One step of a recorded game. */
@State(Scope.Thread)
public class StepBenchmark {
    @Param
    public Scene scene;

    /** See {@link Scene#record}. */
    @Param("1")
    public int divisor;

    private Recording<?, ?, ?> recording;

    @Setup
    public void record() {
        recording = scene.record(divisor);
    }

    @Benchmark
    public Object step() {
        return recording.step();
    }

    @Benchmark
    public Object playoutStep() {
        return recording.playoutStep();
    }

    @Benchmark
    public Object menuAndStep(Blackhole sink) {
        return recording.menuAndStep(sink::consume);
    }
}
