package games.referee.galaxy;

import static games.referee.galaxy.Cargo.REACTOR;
import static games.referee.galaxy.Positions.command;
import static games.referee.galaxy.Positions.scout;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Fraction;
import games.referee.core.Match;
import games.referee.core.Rng;
import games.referee.core.Status;
import io.vavr.collection.List;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Exact chances of beating the Executor, from the general walk of outcomes. */
class FiguresTest {
    private static Fraction chanceToWin(Ship ship) {
        GalaxyRules rules = GalaxyRules.of(
                GalaxyConfig.lastStand().toBuilder().firstShip(ship).build());
        return chanceToWin(rules, rules.start(Rng.faces()).state(), new HashMap<>());
    }

    /** The Executor never misses, so no state comes round again. */
    private static Fraction chanceToWin(GalaxyRules rules, GalaxyState state, Map<GalaxyState, Fraction> known) {
        if (rules.status(state).isOver()) {
            return rules.status(state).equals(Status.WON) ? Fraction.ONE : Fraction.ZERO;
        }
        if (!known.containsKey(state)) {
            boolean heals = state.ship().health() <= 80 && state.ship().hold().contains(REACTOR);
            known.put(
                    state,
                    rules.outcomes(state, command(heals ? "apply-reactor" : "attack"), 4)
                            .get()
                            .map(outcome -> outcome.probability().times(chanceToWin(rules, outcome.state(), known)))
                            .reduce(Fraction::plus));
        }
        return known.get(state);
    }

    @Test
    void aFirstShipCannotWin() {
        assertThat(chanceToWin(scout(100))).isEqualTo(Fraction.ZERO);
    }

    @Test
    void aFullyUpgradedShipNeedsTenHitsInARow() {
        assertThat(chanceToWin(Ship.of(10, 10, 5, 100))).isEqualTo(Fraction.of(1, 1024));
    }

    @Test
    void threeReactorsGiveItAChance() {
        assertThat(chanceToWin(GalaxyConfig.lastStand().firstShip())).isEqualTo(Fraction.of(14893, 65536));
    }

    @Test
    void carefulWinsOneLifeGamesWithoutRestarting() {
        GalaxyRules rules = GalaxyRules.of(GalaxyConfig.oneLife());
        var games = List.range(0, 200)
                .map(seed -> Match.start(rules, seed)
                        .playOut(rules.careful(), seed, 5_000)
                        .get());
        assertThat(games.count(game -> game.status().equals(Status.WON))).isGreaterThanOrEqualTo(190);
        assertThat(games).noneMatch(game -> game.history().contains(new GalaxyAction.Restart()));
    }
}
