package games.referee.dungeon;

import static games.referee.dungeon.Dungeons.LEFT;
import static games.referee.dungeon.Dungeons.RIGHT;
import static games.referee.dungeon.Dungeons.WAIT;
import static games.referee.dungeon.Dungeons.draw;
import static games.referee.dungeon.Dungeons.given;
import static games.referee.dungeon.Dungeons.rules;
import static games.referee.dungeon.Dungeons.start;
import static games.referee.dungeon.Dungeons.withEnemies;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Status;
import games.referee.core.grid.Direction;
import games.referee.core.grid.Position;
import games.referee.dungeon.DungeonEvent.EnemyMoved;
import games.referee.dungeon.DungeonEvent.GameWon;
import games.referee.dungeon.DungeonEvent.ItemPickedUp;
import games.referee.dungeon.DungeonEvent.PlayerBlocked;
import games.referee.dungeon.DungeonEvent.PlayerMoved;
import games.referee.dungeon.DungeonEvent.PlayerWaited;
import games.referee.dungeon.DungeonEvent.StairsBlocked;
import games.referee.dungeon.DungeonEvent.StairsTaken;
import games.referee.testkit.Scenario;
import io.vavr.collection.List;
import io.vavr.control.Option;
import org.junit.jupiter.api.Test;

class StairsTest {
    private static final DungeonEvent ONTO_THE_STAIRS = new PlayerMoved(Direction.RIGHT, 1, 0);

    /** The start, with the first enemy of the second floor moved onto a cell. */
    private static Scenario<DungeonState, DungeonAction, DungeonEvent> withEnemyAt(int x, int y, String second) {
        DungeonRules rules = rules("@>", second);
        DungeonSnapshot moved = withEnemies(
                rules.snapshot(start(rules)),
                1,
                all -> all.update(0, first -> first.toBuilder().x(x).y(y).build()));
        return Scenario.given(rules, rules.restore(moved));
    }

    @Test
    void thePlayerArrivesOnTheFirstMatchingStairsAndNoEnemyActs() {
        given("@>r", "@.<r|<..").when(RIGHT).thenEvents(ONTO_THE_STAIRS, new StairsTaken(StairsKind.DOWN, 2, 2, 0));
    }

    @Test
    void withNoStairsUpThePlayerArrivesOnTheFloorsOwnStart() {
        given("@>", "..|.@").when(RIGHT).thenEvents(ONTO_THE_STAIRS, new StairsTaken(StairsKind.DOWN, 2, 1, 1));
    }

    @Test
    void onlyAStepOntoStairsTakesThem() {
        var below = given("@>", "<#").after(RIGHT);
        below.when(WAIT).thenEvents(new PlayerWaited());
        below.when(RIGHT).thenEvents(new PlayerBlocked(Direction.RIGHT));
    }

    @Test
    void aFloorIsAsItWasLeft() {
        DungeonRules rules = rules(">#r...$|@$>", "<.");
        DungeonState back = given(rules)
                .withFaces(2)
                .after(RIGHT, RIGHT, RIGHT)
                .when(LEFT)
                .thenEvents(new PlayerMoved(Direction.LEFT, 0, 0), new StairsTaken(StairsKind.UP, 1, 2, 1))
                .state();
        assertThat(draw(rules.elements(back))).isEqualTo(">#.r..$|..@....");
    }

    @Test
    void stairsUpOnTheFirstFloorAreOnlyFloor() {
        given("@<#.r").withFaces(4).when(RIGHT).thenEvents(ONTO_THE_STAIRS, new EnemyMoved(1, Direction.LEFT, 3, 0));
    }

    @Test
    void stairsDownOnTheLastFloorWinBeforeAnyEnemyActs() {
        given("@>z").when(RIGHT).thenEvents(ONTO_THE_STAIRS, new GameWon(0)).thenStatus(Status.WON);
    }

    @Test
    void takenStairsPutThePlayerOnTheNearestFreeCellByWalking() {
        withEnemyAt(2, 1, "d####|.#<dd|###d.|###.#")
                .when(RIGHT)
                .thenEvents(ONTO_THE_STAIRS, new StairsTaken(StairsKind.DOWN, 2, 4, 2));
    }

    @Test
    void ofCellsAsNearTheFirstInReadingOrderIsTakenWithItsItem() {
        withEnemyAt(1, 1, "d#.|$<.|#.#")
                .when(RIGHT)
                .thenEvents(
                        ONTO_THE_STAIRS,
                        new StairsTaken(StairsKind.DOWN, 2, 0, 1),
                        new ItemPickedUp(ItemKind.GOLD, 0, 1, 10, 10));
    }

    @Test
    void arrivingOnTheExitIsNotAStepOntoIt() {
        withEnemyAt(0, 0, "<>d").when(RIGHT).thenStatus(Status.ONGOING);
    }

    @Test
    void withNoFreeCellThePlayerStays() {
        DungeonState state = withEnemyAt(2, 0, "r#<r")
                .when(RIGHT)
                .thenEvents(ONTO_THE_STAIRS, new StairsBlocked(StairsKind.DOWN))
                .state();
        assertThat(state.floor()).isEqualTo(1);
        assertThat(state.position()).isEqualTo(new Position(1, 0));
    }

    @Test
    void thePlayerComesBackUpOnTheStairsThatWereTakenEvenFromASnapshot() {
        DungeonRules rules = rules("#########|#>#  @> #|#########", "#######|#<   >#|#######");
        DungeonState below = given(rules).after(RIGHT, RIGHT).state();
        DungeonSnapshot snapshot = rules.snapshot(below);
        assertThat(snapshot.floors().head().leftBy()).containsExactly(new Position(6, 1));

        DungeonState back = Scenario.given(rules, rules.restore(snapshot))
                .after(LEFT, RIGHT)
                .state();
        assertThat(List.<Object>of(back.floor(), back.position())).containsExactly(1, new Position(7, 1));
        assertThat(rules.snapshot(back).floors().flatMap(FloorSnapshot::leftBy)).isEmpty();
    }

    @Test
    void thePlayerComesBackDownOnTheStairsThatWereTaken() {
        given("@>", "<.<")
                .after(RIGHT, RIGHT, RIGHT, LEFT)
                .when(RIGHT)
                .thenEvents(ONTO_THE_STAIRS, new StairsTaken(StairsKind.DOWN, 2, 2, 0));
    }

    @Test
    void aSnapshotThatDoesNotSayWhichStairsWereTakenLeadsBackToTheFirst() {
        DungeonRules rules = rules(">.@>", "<.");
        DungeonSnapshot old = Dungeons.withFloor(
                rules.snapshot(given(rules).after(RIGHT, RIGHT).state()),
                0,
                floor -> floor.toBuilder().leftBy(Option.none()).build());
        assertThat(Scenario.given(rules, rules.restore(old)).after(LEFT).state().position())
                .isEqualTo(new Position(0, 0));
    }
}
