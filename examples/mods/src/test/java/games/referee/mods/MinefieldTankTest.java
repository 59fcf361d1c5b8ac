package games.referee.mods;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Rng;
import games.referee.core.RuleSet;
import games.referee.core.Rules;
import games.referee.core.Transition;
import games.referee.tank.Battlefield;
import games.referee.tank.EnemyStart;
import games.referee.tank.PlayerConfig;
import games.referee.tank.TankAction;
import games.referee.tank.TankConfig;
import games.referee.tank.TankEvent;
import games.referee.tank.TankLevel;
import games.referee.tank.TankSnapshot;
import games.referee.tank.TankState;
import games.referee.testkit.Laws;
import games.referee.testkit.Playthroughs;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;

class MinefieldTankTest {
    private final RuleSet<TankConfig, TankState, TankAction, TankEvent> mod = new MinefieldTank().ruleSet();

    /** A row with one enemy at its far end, in which the dice have found no bare ground to sow. */
    private Transition<TankState, TankEvent> play(String row, String... commands) {
        TankConfig config = mod.defaultConfig().toBuilder()
                .player(PlayerConfig.builder().shieldTicks(0).build())
                .build()
                .withLevels(TankLevel.of(row).withEnemies(EnemyStart.of("heavy", row.length() - 1, 0)));
        Rules<TankState, TankAction, TankEvent> rules = mod.game(config).rules();
        return List.of(commands)
                .flatMap(command -> mod.notation().parseAll(command).get())
                .foldLeft(
                        rules.start(Rng.lowest()),
                        (now, action) ->
                                rules.apply(now.state(), action, now.rng()).get());
    }

    @Test
    void eachLevelIsSown() {
        TankSnapshot start =
                (TankSnapshot) mod.game().snapshot(mod.game().start(1).state());
        assertThat(start.grid().mkString().chars().filter(glyph -> glyph == 'M').count())
                .isBetween(1L, 8L);
    }

    @Test
    void aMineGoesOffOnce() {
        Transition<TankState, TankEvent> now = play("%M.X.", "tick 10 right");
        assertThat(now.events()).contains(new TankEvent.PlayerDestroyed(1, 100, 50, 2));
        assertThat(now.state().field().kindAt(1, 0)).isEqualTo("empty");
    }

    @Test
    void aSweeperClearsTheMinesNearby() {
        Battlefield field = play("%..MMX.", "drop sweeper 0,0", "tick").state().field();
        assertThat(List.of(3, 4).map(column -> field.kindAt(column, 0))).containsExactly("empty", "mine");
    }

    @Test
    void theLawsHold() {
        Laws.of(Playthroughs.of(mod).ledBy("hunter").steps(30)).games(3).check();
    }
}
