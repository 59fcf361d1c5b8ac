package games.referee.dungeon;

import static games.referee.dungeon.Dungeons.LEFT;
import static games.referee.dungeon.Dungeons.RIGHT;
import static games.referee.dungeon.Dungeons.WAIT;
import static games.referee.dungeon.Dungeons.config;
import static games.referee.dungeon.Dungeons.given;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Dice;
import games.referee.core.DiceExpression;
import games.referee.core.Match;
import games.referee.core.Status;
import games.referee.core.grid.Direction;
import games.referee.dungeon.DungeonEvent.CellChanged;
import games.referee.dungeon.DungeonEvent.CellEntered;
import games.referee.dungeon.DungeonEvent.DoorHeld;
import games.referee.dungeon.DungeonEvent.DoorOpened;
import games.referee.dungeon.DungeonEvent.EnemyDamaged;
import games.referee.dungeon.DungeonEvent.PlayerDamaged;
import games.referee.dungeon.DungeonEvent.PlayerDied;
import games.referee.dungeon.DungeonEvent.PlayerMoved;
import org.junit.jupiter.api.Test;

class DoorsAndTrapsTest {
    @Test
    void openingADoorTakesATurn() {
        given("@+>")
                .when(RIGHT)
                .thenEvents(new DoorOpened(1, 0, false), new CellChanged(1, 0, "open-door"))
                .and()
                .when(RIGHT)
                .thenEvents(new PlayerMoved(Direction.RIGHT, 1, 0));
    }

    @Test
    void aKeyOpensOneLockedDoor() {
        given("@(==>")
                .when(RIGHT)
                .thenStateSatisfies(state -> assertThat(state.keys()).isOne())
                .and()
                .when(RIGHT)
                .thenEvents(new DoorOpened(2, 0, true), new CellChanged(2, 0, "open-door"))
                .and()
                .after(RIGHT)
                .when(RIGHT)
                .thenEvents(new DoorHeld(3, 0));
    }

    @Test
    void aTrapSpringsOnce() {
        var sprung = given("@^>")
                .withFaces(3, 4)
                .when(RIGHT)
                .thenEvents(
                        new PlayerMoved(Direction.RIGHT, 1, 0),
                        new CellEntered("trap", 1, 0, true),
                        new CellChanged(1, 0, "floor"),
                        new PlayerDamaged(7, 93));
        assertThat(sprung.and().after(LEFT).when(RIGHT).state().hp()).isEqualTo(93);
    }

    @Test
    void aTrapHurtsAnEnemyToo() {
        assertThat(given("@.^z>").withFaces(6, 6).when(WAIT).events())
                .endsWith(new EnemyDamaged(1, "zombie", 2, 0, 12, 8));
    }

    @Test
    void aTrapTakesAnyDiceAndIsNamedAsTheKiller() {
        DungeonRules rules = DungeonRules.of(
                config("@^>").trapDamage(DiceExpression.of("1d4-1d4+100")).build());
        assertThat(given(rules).withFaces(1, 2).when(RIGHT).state().hp()).isOne();
        assertThat(given(rules).withFaces(2, 2).when(RIGHT).events()).contains(new PlayerDied("trap"));
    }

    @Test
    void aTrapThatRollsNothingDoesNoHarm() {
        DungeonRules rules = DungeonRules.of(
                config("@^>").trapDamage(DiceExpression.of("1d4-3")).build());
        assertThat(given(rules).withFaces(1).when(RIGHT).state().hp()).isEqualTo(100);
    }

    @Test
    void theExplorerFightsForAKeyThatAnEnemyStandsOn() {
        EnemyKind guard =
                Dungeons.DUMMY.toBuilder().glyph("g").attack(Dice.of("1d1+99")).build();
        DungeonRules rules = DungeonRules.of(config("(.@=>").build().withEnemyKind("guard", guard));
        var guarded = Dungeons.play(rules, "spawn guard 0,0");
        assertThat(guarded.playOut(rules.explorer(), 1, 3).get().state().keys()).isOne();
    }

    @Test
    void theExplorerFetchesTheKeyAndGoesRoundTheTrap() {
        var end = Match.start(Dungeons.rules("....#.|(^@.=>"), 1);
        end = end.playOut(((DungeonRules) end.rules()).explorer(), 1, 100).get();
        assertThat(end.status()).isEqualTo(Status.WON);
        assertThat(end.state().hp()).isEqualTo(100);
    }
}
