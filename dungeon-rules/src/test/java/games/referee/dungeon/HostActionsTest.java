package games.referee.dungeon;

import static games.referee.dungeon.Dungeons.given;
import static games.referee.dungeon.Dungeons.play;
import static games.referee.dungeon.Dungeons.start;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Rejection;
import games.referee.core.Status;
import games.referee.core.grid.Direction;
import games.referee.dungeon.DungeonEvent.EnemyDamaged;
import games.referee.dungeon.DungeonEvent.EnemyHealed;
import games.referee.dungeon.DungeonEvent.EnemyKilled;
import games.referee.dungeon.DungeonEvent.EnemyMoved;
import games.referee.dungeon.DungeonEvent.EnemyRemoved;
import games.referee.dungeon.DungeonEvent.GameLost;
import games.referee.dungeon.DungeonEvent.ItemRemoved;
import games.referee.dungeon.DungeonEvent.PlayerDamaged;
import games.referee.dungeon.DungeonEvent.PlayerDied;
import games.referee.dungeon.DungeonEvent.PlayerHealed;
import games.referee.dungeon.DungeonEvent.PlayerTeleported;
import games.referee.dungeon.DungeonEvent.PlayerWaited;
import games.referee.testkit.Scenario;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HostActionsTest {
    private final DungeonRules rules = Dungeons.rules("#######|#@.r.$#|#....>#|#######");

    private static DungeonAction action(String line) {
        return DungeonNotation.INSTANCE.parse(line).get();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "spawn rat 2,1",
                "remove 3,1",
                "damage 1,1 4",
                "heal 1,1 4",
                "place key 2,1",
                "give potion",
                "set-cell 2,1 locked-door",
                "teleport 2,2",
                "teleport 3,1 2,2",
                "end won",
                "end lost"
            })
    void eachIsWrittenAsItIsReadAndTakesNoTurn(String line) {
        assertThat(DungeonNotation.INSTANCE.format(action(line))).isEqualTo(line);
        assertThat(rules.legalActions(start(rules))).doesNotContain(action(line));

        DungeonState after = given(rules).when(action(line)).state();

        assertThat(after.turn()).isZero();
        assertThat(rules.restore(rules.snapshot(after))).isEqualTo(after);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            spawn rat 0,0               | cell-blocked
            spawn rat 1,1               | cell-taken
            spawn rat 3,1               | cell-taken
            spawn rat 7,1               | off-map
            spawn rat -1,1              | off-map
            spawn rat 2147483647,65537  | off-map
            spawn dragon 0,0            | unknown-kind
            remove 1,1                  | nothing-there
            remove 1,4                  | off-map
            damage 2,1 1                | nothing-there
            damage 1,1 0                | bad-amount
            heal 1,1 -1                 | bad-amount
            place gold 5,1              | cell-taken
            place gold 0,1              | cell-blocked
            place rat 2,1               | unknown-kind
            give wall                   | unknown-kind
            set-cell 2,1 lava           | unknown-kind
            set-cell 1,1 wall           | cell-taken
            set-cell 5,1 door           | cell-taken
            set-cell -1,0 floor         | off-map
            teleport 3,1                | cell-taken
            teleport 0,0                | cell-blocked
            teleport 2,1 2,2            | nothing-there
            """)
    void whatCannotBeDoneIsATypedRejection(String line, String code) {
        Rejection rejection = rules.check(start(rules), action(line)).get();
        assertThat(rejection).isInstanceOf(DungeonRejection.class);
        assertThat(rejection.code()).isEqualTo(code);
        assertThat(rejection.message()).endsWith(".");
    }

    @ParameterizedTest
    @ValueSource(strings = {"spawn rat", "spawn rat 1", "damage 1,1", "damage 1,1 much", "remove 1,2,3", "end drawn"})
    void aMisspeltOneIsToldItsUsage(String line) {
        assertThat(DungeonNotation.INSTANCE.parse(line).getLeft().message()).contains(line.split(" ", 2)[0]);
    }

    @Test
    void damageAndHealingStopAtTheCaps() {
        assertThat(play(rules, "damage 1,1 30", "heal 1,1 2147483647").events())
                .containsExactly(new PlayerHealed(30, 100));
        assertThat(play(rules, "damage 3,1 9", "heal 3,1 50").events())
                .containsExactly(new EnemyHealed(1, "rat", 3, 1, 9, 10));
        assertThat(play(rules, "damage 3,1 11").events())
                .containsExactly(new EnemyDamaged(1, "rat", 3, 1, 11, 0), new EnemyKilled(1, "rat", 3, 1));
        assertThat(play(rules, "damage 1,1 101").events())
                .containsExactly(new PlayerDamaged(101, 0), new PlayerDied("mishap"), new GameLost(0));
    }

    @Test
    void aSpawnedEnemyTakesTheNextIdAndActsInTheNextTurn() {
        var match = play(rules, "remove 3,1", "spawn zombie 3,2", "wait");
        assertThat(match.events()).containsExactly(new PlayerWaited(), new EnemyMoved(2, Direction.LEFT, 2, 2));
    }

    @Test
    void removeTakesTheEnemyBeforeTheItemUnderIt() {
        var match = play(rules, "place food 3,1", "remove 3,1");
        assertThat(match.events()).containsExactly(new EnemyRemoved(1, "rat", 3, 1));
        assertThat(match.play(action("remove 3,1")).get().events()).containsExactly(new ItemRemoved("food", 3, 1));
    }

    @Test
    void aPlacedItemIsPickedUpAsAGivenOneIs() {
        assertThat(play(rules, "place gold 2,1", "right", "give gold").state().gold())
                .isEqualTo(20);
    }

    @Test
    void aTeleportTakesNoStairs() {
        var match = play(rules, "teleport 5,2");
        assertThat(match.events()).containsExactly(new PlayerTeleported(5, 2));
        assertThat(match.status()).isEqualTo(Status.ONGOING);
    }

    @Test
    void theHostEndsTheGameOnce() {
        assertThat(play(rules, "end won").status()).isEqualTo(Status.WON);
        var lost = play(rules, "end lost");
        assertThat(lost.status()).isEqualTo(Status.LOST);
        assertThat(lost.play(action("end won")).getLeft()).isEqualTo(new DungeonRejection.GameOver());
    }

    @Test
    void thePlayerLearnsNothingOfWhatTheHostDoesOutOfSight() {
        DungeonRules hall = Dungeons.rules("@.........d..>");
        DungeonState before = play(hall, "teleport 4,0", "teleport 0,0").state();
        for (String line : List.of(
                "set-cell 8,0 wall",
                "place gold 8,0",
                "spawn rat 8,0",
                "damage 10,0 1",
                "heal 10,0 1",
                "remove 10,0",
                "teleport 10,0 9,0")) {
            var result = Scenario.given(hall, before).when(action(line));
            assertThat(hall.playerEvents(before, result.events(), result.state()))
                    .as(line)
                    .isEmpty();
            assertThat(hall.view(result.state())).as(line).isEqualTo(hall.view(before));
        }
    }

    @Test
    void aCellThatChangedOutOfSightIsSeenOnComingBack() {
        DungeonRules hall = Dungeons.rules("@............>");
        var away = play(hall, "teleport 4,0", "teleport 0,0", "set-cell 8,0 wall");
        assertThat(hall.view(away.state()).terrainAt(8, 0)).isEqualTo(Terrain.FLOOR);
        assertThat(hall.view(away.play(action("teleport 4,0")).get().state()).terrainAt(8, 0))
                .isEqualTo(Terrain.WALL);
    }
}
