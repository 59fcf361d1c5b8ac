package games.referee.dungeon;

import static games.referee.dungeon.Dungeons.DOWN;
import static games.referee.dungeon.Dungeons.LEFT;
import static games.referee.dungeon.Dungeons.RIGHT;
import static games.referee.dungeon.Dungeons.UP;
import static games.referee.dungeon.Dungeons.WAIT;
import static games.referee.dungeon.Dungeons.given;
import static games.referee.dungeon.Dungeons.rules;
import static games.referee.dungeon.Dungeons.start;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Rng;
import games.referee.core.grid.Direction;
import games.referee.core.grid.Position;
import games.referee.dungeon.DungeonEvent.EnemyMoved;
import games.referee.dungeon.DungeonEvent.EnemySpawned;
import games.referee.dungeon.DungeonEvent.GameStarted;
import games.referee.dungeon.DungeonEvent.PlayerBlocked;
import games.referee.dungeon.DungeonEvent.PlayerMoved;
import games.referee.testkit.Scenario;
import org.junit.jupiter.api.Test;

class MovementTest {
    @Test
    void thePlayerStepsOneCellEachWay() {
        var open = given("...|.@.|...");
        open.when(UP).thenEvents(new PlayerMoved(Direction.UP, 1, 0));
        open.when(DOWN).thenEvents(new PlayerMoved(Direction.DOWN, 1, 2));
        open.when(LEFT).thenEvents(new PlayerMoved(Direction.LEFT, 0, 1));
        DungeonState moved = open.when(RIGHT)
                .thenEvents(new PlayerMoved(Direction.RIGHT, 2, 1))
                .state();
        assertThat(moved).hasToString("DungeonState[turn=1, floor=1, position=(2, 1), hp=100, gold=0, enemiesLeft=0]");
    }

    @Test
    void walkingIntoAWallSpendsTheTurn() {
        DungeonState state = given("@#.r")
                .withFaces(4)
                .when(RIGHT)
                .thenEvents(new PlayerBlocked(Direction.RIGHT), new EnemyMoved(1, Direction.LEFT, 2, 0))
                .state();
        assertThat(state.turn()).isEqualTo(1);
        assertThat(state.position()).isEqualTo(new Position(0, 0));
    }

    @Test
    void theEdgeOfTheMapStopsThePlayer() {
        for (Direction direction : Direction.values()) {
            given("@").when(new DungeonAction.Move(direction)).thenEvents(new PlayerBlocked(direction));
        }
    }

    @Test
    void theStartNumbersTheEnemiesInReadingOrderThroughTheFloors() {
        assertThat(rules(".@s|r.>", "z<").start(Rng.faces()).events())
                .containsExactly(
                        new GameStarted(1, 0, 100),
                        new EnemySpawned(1, "snake", 1, 2, 0, 25),
                        new EnemySpawned(2, "rat", 1, 0, 1, 10),
                        new EnemySpawned(3, "zombie", 2, 0, 0, 20));
    }

    @Test
    void everyActionIsListedWhateverIsInTheWay() {
        DungeonRules rules = rules("@");
        assertThat(rules.legalActions(start(rules))).containsExactly(UP, DOWN, LEFT, RIGHT, WAIT);
    }

    @Test
    void aFinishedGameRejectsEverything() {
        given("@>").after(RIGHT).when(WAIT).thenRejected("game-over");
        assertThat(new DungeonRejection.GameOver().message()).isEqualTo("The game is over.");
    }

    @Test
    void theTurnCountStopsRatherThanOverflows() {
        DungeonRules rules = rules("@");
        DungeonState late = rules.restore(rules.snapshot(start(rules)).toBuilder()
                .turn(Integer.MAX_VALUE - 1)
                .build());
        assertThat(Scenario.given(rules, late).after(WAIT, WAIT).state().turn()).isEqualTo(Integer.MAX_VALUE);
    }

    @Test
    void theFarCornerOfTheLargestLevelIsPlayable() {
        DungeonLevel level = DungeonLevel.of("r" + "\n".repeat(1_999) + " ".repeat(1_998) + "@$");
        DungeonRules rules = DungeonRules.of(DungeonConfig.standard().withLevels(level));
        DungeonState state =
                given(rules).withRng(Rng.lowest()).after(RIGHT, RIGHT, DOWN).state();
        assertThat(state.position()).isEqualTo(new Position(1_999, 1_999));
        assertThat(rules.view(state).terrainAt(2_000, 2_000)).isEqualTo(Terrain.EDGE);
        assertThat(rules.restore(rules.snapshot(state))).isEqualTo(state);
    }
}
