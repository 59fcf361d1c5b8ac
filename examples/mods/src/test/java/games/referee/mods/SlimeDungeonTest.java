package games.referee.mods;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Fraction;
import games.referee.core.Match;
import games.referee.core.Outcome;
import games.referee.core.RuleSet;
import games.referee.core.grid.Position;
import games.referee.dungeon.DungeonAction;
import games.referee.dungeon.DungeonConfig;
import games.referee.dungeon.DungeonEvent;
import games.referee.dungeon.DungeonEvent.EnemyHealed;
import games.referee.dungeon.DungeonLevel;
import games.referee.dungeon.DungeonState;
import games.referee.dungeon.FloorMap;
import games.referee.testkit.Laws;
import games.referee.testkit.Playthroughs;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;

class SlimeDungeonTest {
    private final RuleSet<DungeonConfig, DungeonState, DungeonAction, DungeonEvent> mod = new SlimeDungeon().ruleSet();

    private Match<DungeonState, DungeonAction, DungeonEvent> play(String level, String... commands) {
        return mod.game(mod.defaultConfig().withLevels(DungeonLevel.of(level)))
                .start(1)
                .playAll(List.of(commands)
                        .map(command -> mod.notation().parse(command).get()))
                .get();
    }

    @Test
    void aSlimeSplitsInTwoAndLeavesAcidInOneStep() {
        var match = play("@.J..>", "damage 2,0 12");
        FloorMap map = match.state().map();
        assertThat(List.of(1, 3).flatMap(x -> map.enemyAt(new Position(x, 0)))).containsExactly("droplet", "droplet");
        assertThat(map.kindAt(new Position(2, 0))).isEqualTo("acid");
        assertThat(match.undo().get().state()).isEqualTo(play("@.J..>").state());
    }

    @Test
    void aDropletJustDies() {
        assertThat(play("@.j..>", "damage 2,0 3").state().enemiesLeft()).isZero();
    }

    @Test
    void acidBurnsThePlayerOnce() {
        DungeonState state = play("@~>", "right").state();
        assertThat(state.hp()).isBetween(96, 99);
        assertThat(state.map().kindAt(new Position(1, 0))).isEqualTo("floor");
    }

    @Test
    void aSlimeStirsTwoTurnsInThreeAndAcidHealsIt() {
        var match = play("@.~J>", "damage 3,0 5");
        var healed = new EnemyHealed(1, "slime", 2, 0, 2, 9);
        assertThat(match.rules()
                        .outcomes(match.state(), new DungeonAction.Wait(), 100)
                        .get()
                        .filter(outcome -> outcome.events().contains(healed))
                        .map(Outcome::probability)
                        .reduce(Fraction::plus))
                .isEqualTo(Fraction.of(2, 3));
    }

    @Test
    void theLawsHold() {
        Laws.of(Playthroughs.of(mod).ledBy("explorer").steps(40)).games(3).check();
    }
}
