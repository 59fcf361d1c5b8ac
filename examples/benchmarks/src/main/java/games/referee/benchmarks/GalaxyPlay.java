package games.referee.benchmarks;

import games.referee.core.Playout;
import games.referee.core.Rng;
import games.referee.core.Transition;
import games.referee.galaxy.Cargo;
import games.referee.galaxy.Galaxy;
import games.referee.galaxy.GalaxyAction;
import games.referee.galaxy.GalaxyConfig;
import games.referee.galaxy.GalaxyEvent;
import games.referee.galaxy.GalaxyRules;
import games.referee.galaxy.GalaxySnapshot;
import games.referee.galaxy.GalaxyState;
import games.referee.galaxy.Ship;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import org.openjdk.jmh.infra.Blackhole;

/** One fight with a Battle Spaceship through the library, again and again on one stream of dice. Either side can win. */
final class GalaxyPlay {
    static final Ship SHIP = Ship.of(7, 6, 5, 100);
    static final Ship ENEMY = Ship.of(6, 7, 4, 100, Cargo.REACTOR, Cargo.CRYSTAL);

    private final GalaxyRules rules = GalaxyRules.of(GalaxyConfig.oneLife());
    private final GalaxyState opening = rules.restore(GalaxySnapshot.builder()
            .galaxy(Galaxy.SHIAR)
            .ship(SHIP)
            .enemy(Option.some(ENEMY))
            .build());
    GalaxyState state = opening;
    Rng rng;

    GalaxyPlay(long seed) {
        rng = Rng.seeded(seed);
    }

    void play(int attacks, Blackhole sink) {
        GalaxyState now = state;
        Rng dice = rng;
        for (int i = 0; i < attacks; i++) {
            Seq<GalaxyAction> legal = rules.legalActions(now);
            if (isFightOver(legal)) {
                now = opening;
                legal = rules.legalActions(now);
            }
            Transition<GalaxyState, GalaxyEvent> next =
                    rules.apply(now, legal.head(), dice).get();
            sink.consume(next);
            now = next.state();
            dice = next.rng();
        }
        state = now;
        rng = dice;
    }

    /** The same fights as a search plays them, on a playout of its own. */
    GalaxyState playOut(int attacks) {
        Playout<GalaxyState, GalaxyAction> playout = Playout.from(rules, state, rng);
        for (int i = 0; i < attacks; i++) {
            Seq<GalaxyAction> legal = playout.legalActions();
            if (isFightOver(legal)) {
                playout.moveTo(opening);
                legal = playout.legalActions();
            }
            playout.play(legal.head());
        }
        state = playout.state();
        rng = playout.rng();
        return state;
    }

    private static boolean isFightOver(Seq<GalaxyAction> legal) {
        return legal.isEmpty() || !(legal.head() instanceof GalaxyAction.Attack);
    }
}
