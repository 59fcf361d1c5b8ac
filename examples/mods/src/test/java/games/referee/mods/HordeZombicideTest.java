package games.referee.mods;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Rng;
import games.referee.core.RuleSet;
import games.referee.testkit.Laws;
import games.referee.testkit.Playthroughs;
import games.referee.testkit.Scenario;
import games.referee.zombicide.ZombicideAction;
import games.referee.zombicide.ZombicideAction.Attack;
import games.referee.zombicide.ZombicideAction.End;
import games.referee.zombicide.ZombicideAction.EndRound;
import games.referee.zombicide.ZombicideConfig;
import games.referee.zombicide.ZombicideEvent;
import games.referee.zombicide.ZombicideEvent.ZombieAttacked;
import games.referee.zombicide.ZombicideState;
import games.referee.zombicide.Zombie;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;

class HordeZombicideTest {
    private final RuleSet<ZombicideConfig, ZombicideState, ZombicideAction, ZombicideEvent> mod =
            new HordeZombicide().ruleSet();

    /** A game in which no zombie comes by itself. */
    private Scenario<ZombicideState, ZombicideAction, ZombicideEvent> after(String... commands) {
        return Scenario.givenNewGame(
                        mod.game(mod.presets().get("companion").get()).rules(), Rng.lowest())
                .after(List.of(commands)
                        .map(line -> mod.notation().parse(line).get())
                        .toJavaArray(ZombicideAction[]::new));
    }

    @Test
    void aBloaterPicksOnTheWounded() {
        var round = after("join Bo", "wound Bo", "spawn bloater street")
                .withFaces(10)
                .when(new EndRound());

        assertThat(round.events()).startsWith(new ZombieAttacked("z1", "Bo", 3, true));
    }

    @Test
    void aBloaterBurstsIntoWalkers() {
        var kill = after("spawn bloater street", "damage z1 2").withFaces(2).when(new Attack("Ana", "z1"));

        assertThat(kill.state().zombies().map(Zombie::kind)).containsExactly("walker", "walker");
    }

    @Test
    void oneAttackInThreeIsAWhirlwindWhoseKillsEarnXp() {
        var game = after("grant Ana whirlwind", "spawn walker street", "spawn walker street");
        var whirl = game.withFaces(3).when(new Attack("Ana", "z1")).state();

        assertThat(game.withFaces(2)
                        .when(new Attack("Ana", "z1"))
                        .state()
                        .zombies()
                        .map(Zombie::wounds))
                .containsExactly(1, 0);
        assertThat(whirl.zombies().map(Zombie::wounds)).containsExactly(1);
        assertThat(whirl.survivor("Ana").get().xp()).isEqualTo(1);
    }

    @Test
    void theLawsHold() {
        Laws.of(Playthroughs.of(mod)
                        .rarely(End.class::isInstance)
                        .ledBy("fighter")
                        .steps(30))
                .games(4)
                .check();
    }
}
