package games.referee.galaxy;

import static games.referee.galaxy.Cargo.CRYSTAL;
import static games.referee.galaxy.Cargo.REACTOR;
import static games.referee.galaxy.Positions.RULES;
import static games.referee.galaxy.Positions.battleWreck;
import static games.referee.galaxy.Positions.executor;
import static games.referee.galaxy.Positions.home;
import static games.referee.galaxy.Positions.in;
import static games.referee.galaxy.Positions.patrol;
import static games.referee.galaxy.Positions.scout;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.referee.core.InvalidValueException;
import games.referee.core.Match;
import games.referee.core.Rng;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

class ValidationTest {
    private static void assertRefused(String path, GalaxySnapshot position) {
        assertThatThrownBy(() -> RULES.restore(position))
                .isInstanceOfSatisfying(
                        InvalidValueException.class, e -> assertThat(e.path()).isEqualTo(path));
    }

    private static void assertRefused(String path, UnaryOperator<GalaxyConfig.Builder> change) {
        assertThatThrownBy(() -> change.apply(GalaxyConfig.builder()).build())
                .isInstanceOfSatisfying(
                        InvalidValueException.class, e -> assertThat(e.path()).isEqualTo(path));
    }

    @Test
    void aPositionMustKeepTheInvariants() {
        assertRefused("ship.health", home(scout(101)));
        assertRefused("ship.health", home(scout(0)));
        assertRefused("ship.strength", home(Ship.of(11, 5, 5, 100)));
        assertRefused("ship.armor", home(Ship.of(5, 11, 5, 100)));
        assertRefused("ship.luck", home(Ship.of(5, 5, 11, 100)));
        assertRefused("ship.hold", home(scout(100, REACTOR, REACTOR, REACTOR, REACTOR)));
        assertRefused("enemy", in(Galaxy.HOME, scout(100), patrol(100)));
        assertRefused("enemy", home(scout(100)).toBuilder().galaxy(Galaxy.XENO).build());
        assertRefused("enemy.health", in(Galaxy.SPIRAL, scout(100), patrol(101)));
        assertRefused("enemy.strength", in(Galaxy.SPIRAL, scout(100), Ship.of(5, 4, 2, 9, REACTOR)));
        assertRefused("enemy.armor", in(Galaxy.SPIRAL, scout(100), Ship.of(4, 1, 2, 9, REACTOR)));
        assertRefused("enemy.luck", in(Galaxy.SPIRAL, scout(100), Ship.of(4, 4, 3, 9, REACTOR)));
        assertRefused("enemy.hold", in(Galaxy.SPIRAL, scout(100), Ship.of(4, 4, 2, 1)));
        assertRefused("enemy.hold", in(Galaxy.XENO, scout(100), battleWreck(CRYSTAL, CRYSTAL)));
    }

    @Test
    void aStateMustFitTheRulesThatTakeItUp() {
        GalaxyRules lastStand = GalaxyRules.of(GalaxyConfig.lastStand());
        assertThatThrownBy(() -> Match.resume(lastStand, RULES.restore(home(scout(9))), Rng.lowest()))
                .hasMessageStartingWith("galaxy");
        assertThatThrownBy(() -> lastStand.restore(in(Galaxy.ISOP, scout(0), executor(0))))
                .hasMessageContaining("wreck of the Executor");
    }

    @Test
    void aConfigMustBePlayable() {
        assertRefused("firstShip.strength", config -> config.maxStat(4));
        assertRefused(
                "firstShip.hold",
                config -> config.firstShip(scout(9, CRYSTAL, CRYSTAL)).holdSlots(1));
        assertRefused("holdSlots", config -> config.holdSlots(21));
        assertRefused("price", config -> config.price(4));
        assertRefused("executor.luck.max", config -> config.luckDie(9));
        assertRefused("startGalaxy", config -> config.canJump(false));
        EnemySpec patrol = GalaxyConfig.standard().patrol();
        assertRefused(
                "hold",
                config -> config.patrol(
                        patrol.toBuilder().hold(List.fill(21, REACTOR)).build()));
        assertThatThrownBy(() -> new StatRange(4, 3)).hasMessageStartingWith("max");
    }

    @Test
    void aMatchKnowsTheConfigOfRulesThatAHostMade() {
        assertThat(Match.start(GalaxyRules.of(GalaxyConfig.oneLife()), 1).config())
                .containsExactly(GalaxyConfig.oneLife());
    }

    @Test
    void aNullInAHoldOrForAnEnemyIsRefusedByItsKey() {
        EnemySpec patrol = GalaxyConfig.standard().patrol();
        assertRefused("firstShip.hold", config -> config.firstShip(scout(9, REACTOR, null)));
        assertRefused(
                "hold",
                config -> config.patrol(
                        patrol.toBuilder().hold(List.of(REACTOR, null)).build()));
        assertRefused("ship.hold", home(scout(9, REACTOR, null)));
        assertRefused("enemy.hold", in(Galaxy.XENO, scout(9), battleWreck(REACTOR, null)));
        assertRefused("enemy", in(Galaxy.XENO, scout(9), null));
    }

    @Test
    void statesDifferInEveryPart() {
        Seq<GalaxyState> states = List.of(
                        in(Galaxy.SPIRAL, scout(50), patrol(50)),
                        in(Galaxy.PEGASUS, scout(50), patrol(50)),
                        in(Galaxy.SPIRAL, scout(51), patrol(50)),
                        in(Galaxy.SPIRAL, scout(50), patrol(51)),
                        in(Galaxy.SPIRAL, scout(50, CRYSTAL), patrol(50)),
                        in(Galaxy.SPIRAL, scout(50), Ship.of(3, 4, 2, 50, REACTOR)))
                .map(RULES::restore);
        assertThat(states).doesNotHaveDuplicates();
        assertThat(states.tail()).noneMatch(states.head()::equals);
        assertThat(states.map(GalaxyState::hashCode)).doesNotHaveDuplicates();
        assertThat(states.head().toString()).contains("spiral", "against");
    }
}
