package games.referee.dungeon;

import static games.referee.dungeon.Dungeons.LEFT;
import static games.referee.dungeon.Dungeons.RIGHT;
import static games.referee.dungeon.Dungeons.draw;
import static games.referee.dungeon.Dungeons.given;
import static games.referee.dungeon.Dungeons.rules;
import static games.referee.dungeon.Dungeons.start;
import static games.referee.dungeon.Dungeons.withEnemies;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Text;
import games.referee.core.grid.Position;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;

class ViewTest {
    private static DungeonView viewAfter(DungeonRules rules, DungeonAction... actions) {
        return rules.view(given(rules).after(actions).state());
    }

    @Test
    void sightIsADiscWithItsEdgeThatWallsDoNotBlock() {
        DungeonLevel solid = DungeonLevel.sketch(13, 13)
                .fill(0, 0, 13, 13, '#')
                .put(6, 6, '@')
                .build();
        DungeonView view = viewAfter(DungeonRules.of(DungeonConfig.standard().withLevels(solid)));
        assertThat(draw(view.elements()).replace('|', '\n')).isEqualTo("""
                ............
                ......#.....
                ...#######..
                ..#########.
                ..#########.
                ..#########.
                .#####@#####
                ..#########.
                ..#########.
                ..#########.
                ...#######..
                ......#.....""");
        assertThat(view.inSight(9, 10) && view.inSight(1, 6)).isTrue();
        assertThat(view.inSight(10, 10) || view.inSight(Integer.MIN_VALUE, Integer.MIN_VALUE))
                .isFalse();
    }

    @Test
    void wallsAndStairsAreRememberedButEnemiesAndItemsAreNot() {
        DungeonRules rules = rules("#<$d>@......$d#>");
        assertThat(draw(viewAfter(rules).elements())).isEqualTo("#<$d>@");
        DungeonView later = viewAfter(rules, RIGHT, RIGHT, RIGHT, RIGHT);
        assertThat(draw(later.elements())).isEqualTo("#<..>....@..$d#");
        assertThat(later.walls()).containsExactly(new Position(0, 0), new Position(14, 0));
        assertThat(later.stairs())
                .containsExactly(
                        new LevelElement.Stairs(StairsKind.UP, 1, 0), new LevelElement.Stairs(StairsKind.DOWN, 4, 0));
        assertThat(later.items()).containsExactly(new LevelElement.Item(ItemKind.GOLD, 12, 0));
        assertThat(List.of(later.turn(), later.floor(), later.sightRadius())).containsExactly(4, 1, 5);
    }

    @Test
    void idsGoByFirstSightingAndAreKept() {
        DungeonRules rules = rules("d.d.....@...d");
        assertThat(viewAfter(rules, LEFT).enemies().map(enemy -> enemy.id() + "@" + enemy.x()))
                .containsExactly("1@12", "2@2");
        assertThat(viewAfter(rules, LEFT, LEFT, LEFT, RIGHT, RIGHT).enemies().map(LevelElement.Enemy::id))
                .containsExactly(1, 2);
    }

    @Test
    void enemiesFirstSeenTogetherAreNumberedByWhereTheyAreNotWhereTheyBegan() {
        DungeonRules rules = rules("d.......@.......d");
        DungeonSnapshot swapped = withEnemies(
                rules.snapshot(start(rules)),
                0,
                all -> all.map(
                        each -> each.toBuilder().x(each.id() == 1 ? 9 : 7).build()));
        assertThat(rules.view(rules.restore(swapped)).enemies().map(LevelElement.Enemy::x))
                .containsExactly(7, 9);
    }

    @Test
    void terrainIsKnownOnlyWhereItHasBeenSeen() {
        DungeonView view = viewAfter(rules("@#<>$.#"));
        assertThat(List.rangeClosed(-2, 8)
                        .map(x -> Text.nameOf(view.terrainAt(x, 0)))
                        .mkString(" "))
                .isEqualTo("unknown edge floor wall stairs-up stairs-down floor floor unknown unknown unknown");
        assertThat(List.of(Integer.MIN_VALUE, -2, -1, 1, 2, Integer.MAX_VALUE)
                        .map(y -> Text.nameOf(view.terrainAt(0, y))))
                .containsExactly("unknown", "unknown", "edge", "edge", "unknown", "unknown");
    }

    @Test
    void aWindowHasJustItsOwnElements() {
        DungeonView view = viewAfter(rules("#$##|$@#$|#d$#|#$##"));
        assertThat(draw(view.elements(1, 1, 2, 2))).isEqualTo("...|.@#|.d$");
        assertThat(view.elements(-9, -9, Integer.MAX_VALUE, Integer.MAX_VALUE)).isEqualTo(view.elements());
        assertThat(view.elements(Integer.MAX_VALUE, 0, Integer.MAX_VALUE, 9)).isEmpty();
    }

    @Test
    void dungeonsThatDifferOnlyOutOfSightHaveEqualViews() {
        DungeonView view = viewAfter(rules("z......@.d...#"));
        assertThat(viewAfter(rules("$#.....@.d.....rr>", "<s")))
                .isEqualTo(view)
                .hasSameHashCodeAs(view)
                .hasToString(view.toString());
        assertThat(viewAfter(rules("z......@.d..#"))).isNotEqualTo(view);
        assertThat(view.toString()).contains("kind=dummy").doesNotContain("zombie");
    }
}
