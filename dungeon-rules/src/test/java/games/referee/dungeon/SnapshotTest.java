package games.referee.dungeon;

import static games.referee.dungeon.Dungeons.assertRefused;
import static games.referee.dungeon.Dungeons.rules;
import static games.referee.dungeon.Dungeons.start;
import static games.referee.dungeon.Dungeons.withEnemies;
import static games.referee.dungeon.Dungeons.withFloor;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Dice;
import games.referee.core.Status;
import games.referee.core.grid.Position;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

class SnapshotTest {
    private static final DungeonRules RULES = rules("#@r$s>.....d", "<>z", "<>|..");
    private static final DungeonRules NO_EXIT = rules("@d>", "<");
    private static final DungeonSnapshot START = RULES.snapshot(start(RULES));

    private static void assertBad(String message, DungeonSnapshot snapshot) {
        assertRefused(message, () -> RULES.restore(snapshot));
    }

    private static DungeonSnapshot player(UnaryOperator<PlayerSnapshot.Builder> change) {
        return START.toBuilder()
                .player(change.apply(START.player().toBuilder()).build())
                .build();
    }

    private static DungeonSnapshot rat(UnaryOperator<EnemySnapshot.Builder> change) {
        return withEnemies(
                START,
                0,
                all -> all.update(0, rat -> change.apply(rat.toBuilder()).build()));
    }

    private static DungeonSnapshot seen(int y, int fromX, int toX) {
        return withFloor(
                START,
                1,
                floor -> floor.toBuilder()
                        .seen(List.of(new FloorSnapshot.Run(y, fromX, toX)))
                        .build());
    }

    private static DungeonSnapshot pickedUp(Position... cells) {
        return withFloor(
                START, 0, floor -> floor.toBuilder().pickedUp(List.of(cells)).build());
    }

    @Test
    void aPlayerThatBreaksAnInvariantIsRefusedWithItsPath() {
        assertBad("player.hp: must be from 0 to 100, but is 900", player(p -> p.hp(900)));
        assertBad("player.gold: must be from 0 to 1000000000", player(p -> p.gold(-1)));
        assertBad("player.attackBonus: must be from 0 to 999998", player(p -> p.attackBonus(999_999)));
        assertBad("player.defenceBonus: must be from 0 to 1000000", player(p -> p.defenceBonus(-1)));
        assertBad("player.x: must be from 0 to 11", player(p -> p.x(12)));
        assertBad("player.y: must be from 0 to 0", player(p -> p.y(1)));
        assertBad("player: is in the wall at (0, 0)", player(p -> p.x(0)));
    }

    @Test
    void anEnemyThatBreaksAnInvariantIsRefusedWithItsPath() {
        assertBad("floors[0].enemies[0]: is in the wall at (0, 0)", rat(e -> e.x(0)));
        assertBad("floors[0].enemies[0]: shares its cell", rat(e -> e.x(1)));
        assertBad("floors[0].enemies[1]: shares its cell", rat(e -> e.x(4)));
        assertBad("floors[0].enemies[0].hp: must be from 1 to 10", rat(e -> e.hp(0)));
        assertBad("floors[0].enemies[0].id: must be from 1 to 3", rat(e -> e.id(4)));
        assertBad("floors[0].enemies[1].id: is given twice", rat(e -> e.id(2)));
        assertBad("floors[0].enemies[0].seenAs: must be from 1 to 2", rat(e -> e.seenAs(Option.some(3))));
        assertBad("floors[0].enemies[1].seenAs: is given twice", rat(e -> e.seenAs(Option.some(2))));
        assertBad("floors[0].enemies[3]: must not be null", withEnemies(START, 0, all -> all.append(null)));
        assertBad(
                "floors[2].enemies[0]: is on a floor whose",
                withEnemies(START, 2, none -> START.floors().head().enemies()));
    }

    @Test
    void theRestIsCheckedToo() {
        assertBad("turn: must be at least 0", START.toBuilder().turn(-1).build());
        assertBad("floor: must be from 1 to 3", START.toBuilder().floor(4).build());
        assertBad(
                "floors: must have one entry for each",
                START.toBuilder().floors(START.floors().tail()).build());
        assertBad("floors[2]: must not be null", withFloor(START, 2, floor -> null));
        assertBad(
                "sightings: must be from 0 to 4",
                START.toBuilder().sightings(Integer.MAX_VALUE).build());
        assertBad(
                "sightings: must be from 0 to 2", START.toBuilder().sightings(3).build());
        assertBad("floors[1].seen[0].y: must be from -1 to 1", seen(2, 0, 0));
        assertBad("floors[1].seen[0].fromX: must be from -1 to 3", seen(0, -2, 0));
        assertBad("floors[1].seen[0].toX: must be from 2 to 3", seen(0, 2, 1));
        assertBad("floors[0].pickedUp[0]: is not where", pickedUp(new Position(1, 0)));
        assertBad("floors[0].pickedUp[1]: is given twice", pickedUp(new Position(3, 0), new Position(3, 0)));
    }

    @Test
    void aWinMustHaveBeenEarned() {
        assertBad("won: must be false until", START.toBuilder().won(true).build());
        assertBad(
                "won: must be false until",
                player(p -> p.x(5)).toBuilder().won(true).build());
        assertBad(
                "won: must be false until",
                player(p -> p.x(0)).toBuilder().floor(3).won(true).build());
        assertBad(
                "won: must be false when",
                player(p -> p.hp(0)).toBuilder().floor(3).won(true).build());
        assertThat(RULES.status(
                        RULES.restore(START.toBuilder().floor(3).won(true).build())))
                .isEqualTo(Status.WON);
        DungeonSnapshot cleared = withEnemies(NO_EXIT.snapshot(start(NO_EXIT)), 0, all -> List.empty());
        assertRefused("won: must be true", () -> NO_EXIT.restore(cleared));
        assertThat(NO_EXIT.status(NO_EXIT.restore(cleared.toBuilder().won(true).build())))
                .isEqualTo(Status.WON);
        DungeonRules empty = rules("@");
        assertThat(empty.status(empty.restore(empty.snapshot(start(empty))))).isEqualTo(Status.ONGOING);
    }

    @Test
    void bonusesAreWhatWasAddedToTheConfigsDice() {
        PlayerConfig tough = PlayerConfig.builder().defence(Dice.of("2d6+5")).build();
        DungeonRules rules =
                DungeonRules.of(Dungeons.config("@/[").player(tough).build());
        PlayerSnapshot player = rules.snapshot(Dungeons.given(rules)
                        .after(Dungeons.RIGHT, Dungeons.RIGHT)
                        .state())
                .player();
        assertThat(List.of(player.attackBonus(), player.defenceBonus())).containsExactly(1, 1);
    }

    @Test
    void aHostThatMovesThePlayerNeedChangeNoMore() {
        assertThat(RULES.view(RULES.restore(player(p -> p.x(10)))).enemies().map(LevelElement.Enemy::id))
                .containsExactly(3);
    }

    @Test
    void statesThatDifferInAnyPartAreUnequal() {
        Seq<DungeonState> states = List.of(
                        START,
                        START.toBuilder().turn(1).build(),
                        START.toBuilder().floor(3).build(),
                        START.toBuilder().floor(3).won(true).build(),
                        player(p -> p.hp(5)),
                        rat(e -> e.hp(5)),
                        rat(e -> e.x(3)),
                        withEnemies(
                                START,
                                0,
                                all -> all.map(e -> e.toBuilder()
                                        .seenAs(e.seenAs().map(id -> 3 - id))
                                        .build())),
                        seen(0, 0, 0),
                        pickedUp(new Position(3, 0)))
                .map(RULES::restore);
        states.forEach(state -> assertThat(states.count(state::equals)).isEqualTo(1));
        assertThat(states.map(DungeonState::hashCode).distinct()).hasSizeGreaterThan(5);
        assertThat(states.head()).isEqualTo(start(RULES)).hasSameHashCodeAs(start(RULES));
    }

    @Test
    void aStateOfAnotherDungeonIsNotValid() {
        assertRefused("another dungeon", () -> RULES.validate(start(NO_EXIT)));
        assertRefused("not one of this config", () -> rules("@...").validate(start(rules("@"))));
        assertRefused("sightings", () -> rules("@").validate(start(rules("@r"))));
        assertRefused("not one of this config", () -> rules("@z").validate(start(rules("@r"))));
    }

    @Test
    void aFloorIsLeftOnlyByStairs() {
        assertBad(
                "floors[0].leftBy: is not on stairs",
                withFloor(
                        START,
                        0,
                        floor -> floor.toBuilder()
                                .leftBy(Option.some(new Position(1, 0)))
                                .build()));
        assertBad("floors[0].enemies[0].seenAs: must not be null", rat(e -> e.seenAs(Option.some(null))));
    }
}
