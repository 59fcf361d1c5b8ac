package games.referee.benchmarks;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/**
 * Pig and a Galaxy fight, through the library and on their floors. These steps take nanoseconds, so they run in batches,
 * on dice that never repeat.
 */
@State(Scope.Thread)
@OperationsPerInvocation(LiveBenchmark.BATCH)
public class LiveBenchmark {
    static final int BATCH = 1_000;
    private static final long SEED = 42;

    private final PigPlay pig = new PigPlay(SEED);
    private final PigFloor pigFloor = new PigFloor(SEED);
    private final GalaxyPlay galaxy = new GalaxyPlay(SEED);
    private final GalaxyFloor galaxyFloor = new GalaxyFloor(SEED, GalaxyPlay.SHIP, GalaxyPlay.ENEMY);

    @Benchmark
    public void pig(Blackhole sink) {
        pig.play(BATCH, sink);
    }

    @Benchmark
    public Object pigPlayout() {
        return pig.playOut(BATCH);
    }

    @Benchmark
    public int pigFloor() {
        return pigFloor.play(BATCH);
    }

    @Benchmark
    public void galaxy(Blackhole sink) {
        galaxy.play(BATCH, sink);
    }

    @Benchmark
    public Object galaxyPlayout() {
        return galaxy.playOut(BATCH);
    }

    @Benchmark
    public int galaxyFloor() {
        return galaxyFloor.play(BATCH);
    }

    /** No rules at all: only as many objects and bytes as a Pig step leaves, which is the least that it can cost. */
    @Benchmark
    public void allocation(Blackhole sink) {
        for (int i = 0; i < BATCH; i++) {
            sink.consume(new Link(i, new Link(i, new Link(i, new Link(i, new Link(i, new Link(i, this)))))));
        }
    }

    /** 24 bytes. */
    private record Link(long number, Object next) {}
}
