package games.referee.benchmarks;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One step of {@link Scene#DUNGEON_CELLARS}, on the floor. */
@State(Scope.Thread)
public class DungeonFloorBenchmark {
    /** See {@link Scene#record}. */
    @Param("1")
    public int divisor;

    private final DungeonFloor floor = new DungeonFloor(DungeonScenes.CELLARS);
    private Recording<?, ?, ?> recording;

    @Setup
    public void record() {
        recording = Scene.DUNGEON_CELLARS.record(divisor);
    }

    @Benchmark
    public int step() {
        return recording.step(floor);
    }
}
