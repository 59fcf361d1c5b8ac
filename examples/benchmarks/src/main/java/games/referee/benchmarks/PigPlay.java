package games.referee.benchmarks;

import games.referee.core.Playout;
import games.referee.core.Rng;
import games.referee.core.Transition;
import games.referee.pig.PigAction;
import games.referee.pig.PigConfig;
import games.referee.pig.PigEvent;
import games.referee.pig.PigRules;
import games.referee.pig.PigState;
import io.vavr.collection.Seq;
import org.openjdk.jmh.infra.Blackhole;

/** Game after game of Pig through the library, on one stream of dice. Both sides hold at 20. */
final class PigPlay {
    static final int GOAL = 100;
    static final int HOLD_AT = 20;

    private final PigRules rules = new PigRules(new PigConfig(GOAL));
    private final PigState opening = rules.start(Rng.lowest()).state();
    PigState state = opening;
    Rng rng;

    PigPlay(long seed) {
        rng = Rng.seeded(seed);
    }

    void play(int steps, Blackhole sink) {
        PigState now = state;
        Rng dice = rng;
        for (int i = 0; i < steps; i++) {
            Seq<PigAction> legal = rules.legalActions(now);
            if (legal.isEmpty()) {
                now = opening;
                legal = rules.legalActions(now);
            }
            Transition<PigState, PigEvent> next =
                    rules.apply(now, choose(now, legal), dice).get();
            sink.consume(next);
            now = next.state();
            dice = next.rng();
        }
        state = now;
        rng = dice;
    }

    /** The same games as a search plays them, on a playout of its own. */
    PigState playOut(int steps) {
        Playout<PigState, PigAction> playout = Playout.from(rules, state, rng);
        for (int i = 0; i < steps; i++) {
            Seq<PigAction> legal = playout.legalActions();
            if (legal.isEmpty()) {
                playout.moveTo(opening);
                legal = playout.legalActions();
            }
            playout.play(choose(playout.state(), legal));
        }
        state = playout.state();
        rng = playout.rng();
        return state;
    }

    private static PigAction choose(PigState now, Seq<PigAction> legal) {
        return now.turnTotal() < HOLD_AT ? legal.head() : legal.tail().head();
    }
}
