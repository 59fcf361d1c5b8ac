package games.referee.benchmarks;

import games.referee.core.Rng;
import games.referee.core.grid.Direction;
import games.referee.table.Rollback;
import games.referee.tank.TankAction;
import games.referee.tank.TankEvent;
import games.referee.tank.TankInput;
import games.referee.tank.TankRules;
import games.referee.tank.TankState;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * A peer's worst frame, in the yard with two players and six enemies. A packet shows that all eight predicted frames were
 * wrong. The peer reads it, plays them again and one more, and writes its own packet.
 */
@State(Scope.Thread)
public class RollbackBenchmark {
    private static final TankAction IDLE = new TankAction.Tick(TankInput.IDLE);
    private static final TankAction FIRE = new TankAction.Tick(TankInput.FIRE);

    /** A session that is a whole window ahead, and the packet that it has been waiting for. */
    record Correction(Rollback<TankState, TankAction, TankEvent> session, String packet) {
        Rollback<TankState, TankAction, TankEvent> make() {
            return session.receive(1, packet).get().advance(FIRE);
        }
    }

    /** See {@link Scene#record}. */
    @Param("1")
    public int divisor;

    private List<Correction> corrections;
    private int at;

    @Setup
    public void setUp() {
        corrections = record(400 / divisor);
    }

    @Benchmark
    public String eightFrames() {
        at = (at + 1) % corrections.size();
        return corrections.get(at).make().packet();
    }

    /** The other player turns just after each packet that it sends. */
    static List<Correction> record(int count) {
        var game = TankRules.ruleSet()
                .game(TankScenes.yardConfig(1).toBuilder().players(2).build());
        var here = Rollback.builder(game, 0, IDLE).inputDelay(0).start(Rng.seeded(1));
        var there = Rollback.builder(game, 1, IDLE).inputDelay(0).start(Rng.seeded(1));
        List<Correction> corrections = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Direction way = TankScenes.CIRCLE.get(i % 4);
            here = untilStalled(here, FIRE);
            there = untilStalled(there, new TankAction.Tick(TankInput.drive(way).firing()));
            Correction correction = new Correction(here, there.packet());
            corrections.add(correction);
            there = there.receive(0, here.packet()).get();
            here = correction.make();
        }
        return corrections;
    }

    private static <S, A, E> Rollback<S, A, E> untilStalled(Rollback<S, A, E> session, A input) {
        return session.isStalled() ? session : untilStalled(session.advance(input), input);
    }
}
