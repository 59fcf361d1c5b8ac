package games.referee.benchmarks;

import games.referee.core.Transition;
import games.referee.dungeon.DungeonAction;
import games.referee.dungeon.DungeonEvent;
import games.referee.dungeon.DungeonState;
import games.referee.tank.TankAction;
import games.referee.tank.TankEvent;
import games.referee.tank.TankState;
import io.vavr.collection.Seq;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** A host changes a cell, and then a recorded step is taken. The large map plays the same game as the small one. */
@State(Scope.Thread)
public class CellBenchmark {
    /** How many times as wide and as high the map is. */
    @Param({"1", "10"})
    public int scale;

    /** See {@link Scene#record}. */
    @Param("1")
    public int divisor;

    private Changing<DungeonState, DungeonAction, DungeonEvent> cellars;
    private Changing<TankState, TankAction, TankEvent> yard;

    @Setup
    public void record() {
        cellars = new Changing<>(DungeonScenes.cellars(scale, 4_000 / divisor), DungeonScenes.cellarChanges());
        yard = new Changing<>(TankScenes.yard(scale, 4_000 / divisor), TankScenes.yardChanges());
    }

    @Benchmark
    public Transition<DungeonState, DungeonEvent> dungeon() {
        return cellars.step();
    }

    @Benchmark
    public Transition<TankState, TankEvent> tank() {
        return yard.step();
    }

    private static final class Changing<S, A, E> {
        private final Recording<S, A, E> recording;
        private final List<A> changes;
        private int at;

        Changing(Recording<S, A, E> recording, Seq<A> changes) {
            this.recording = recording;
            this.changes = changes.toJavaList();
        }

        Transition<S, E> step() {
            at = (at + 1) % changes.size();
            return recording.stepAfter(changes.get(at));
        }
    }
}
