package games.referee.dungeon;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.referee.core.Dice;
import games.referee.core.InvalidValueException;
import games.referee.core.Match;
import games.referee.core.Rng;
import games.referee.core.grid.Direction;
import games.referee.dungeon.config.Presets;
import games.referee.testkit.Scenario;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.Arrays;
import java.util.function.UnaryOperator;

/** Short ways to set up a dungeon and play in it. */
final class Dungeons {
    static final DungeonAction UP = new DungeonAction.Move(Direction.UP);
    static final DungeonAction DOWN = new DungeonAction.Move(Direction.DOWN);
    static final DungeonAction LEFT = new DungeonAction.Move(Direction.LEFT);
    static final DungeonAction RIGHT = new DungeonAction.Move(Direction.RIGHT);
    static final DungeonAction WAIT = new DungeonAction.Wait();

    /** Stands still, dies of any blow, and hurts nobody. */
    static final EnemyKind DUMMY = EnemyKind.builder()
            .glyph("d")
            .hp(1)
            .attack(Dice.of("1d1"))
            .defence(Dice.of("1d1"))
            .behaviour(Behaviour.STAND)
            .build();

    private Dungeons() {}

    /** A config with the dummy, and a floor for each text, in which {@code |} ends a row. */
    static DungeonConfig.Builder config(String... floors) {
        return DungeonConfig.builder()
                .enemyKinds(Presets.KINDS.put("dummy", DUMMY))
                .levels(List.of(floors).map(floor -> DungeonLevel.of(floor.replace('|', '\n'))));
    }

    static DungeonRules rules(String... floors) {
        return DungeonRules.of(config(floors).build());
    }

    static DungeonState start(DungeonRules rules) {
        return rules.start(Rng.faces()).state();
    }

    static Scenario<DungeonState, DungeonAction, DungeonEvent> given(String... floors) {
        return given(rules(floors));
    }

    static Scenario<DungeonState, DungeonAction, DungeonEvent> given(DungeonRules rules) {
        return Scenario.given(rules, start(rules));
    }

    /** A match after these commands, with seed 1. */
    static Match<DungeonState, DungeonAction, DungeonEvent> play(DungeonRules rules, String... commands) {
        return Match.start(rules, 1)
                .playAll(List.of(commands)
                        .map(line -> DungeonNotation.INSTANCE.parse(line).get()))
                .get();
    }

    static DungeonState withPlayer(DungeonRules rules, UnaryOperator<PlayerSnapshot.Builder> change) {
        DungeonSnapshot snapshot = rules.snapshot(start(rules));
        PlayerSnapshot player = change.apply(snapshot.player().toBuilder()).build();
        return rules.restore(snapshot.toBuilder().player(player).build());
    }

    /** The snapshot with the enemies of one floor, from 0, changed. */
    static DungeonSnapshot withEnemies(DungeonSnapshot snapshot, int floor, UnaryOperator<Seq<EnemySnapshot>> change) {
        return withFloor(
                snapshot,
                floor,
                old -> old.toBuilder().enemies(change.apply(old.enemies())).build());
    }

    static DungeonSnapshot withFloor(DungeonSnapshot snapshot, int floor, UnaryOperator<FloorSnapshot> change) {
        return snapshot.toBuilder()
                .floors(snapshot.floors().update(floor, change))
                .build();
    }

    /** The elements on a grid of dots as large as they need, with {@code |} between rows. */
    static String draw(Seq<LevelElement> elements) {
        char[][] rows = new char[elements.map(LevelElement::y).max().get() + 1]
                [elements.map(LevelElement::x).max().get() + 1];
        List.of(rows).forEach(row -> Arrays.fill(row, '.'));
        elements.forEach(each -> rows[each.y()][each.x()] = each.glyph().charAt(0));
        return List.of(rows).map(String::new).mkString("|");
    }

    static <T> Seq<T> only(Class<T> type, Seq<?> values) {
        return values.filter(type::isInstance).map(type::cast);
    }

    static void assertRefused(String message, Runnable building) {
        assertThatThrownBy(building::run)
                .isInstanceOf(InvalidValueException.class)
                .hasMessageContaining(message);
    }
}
