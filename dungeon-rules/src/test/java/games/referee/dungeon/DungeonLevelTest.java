package games.referee.dungeon;

import static games.referee.dungeon.Dungeons.assertRefused;
import static games.referee.dungeon.Dungeons.config;
import static games.referee.dungeon.Dungeons.draw;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Dice;
import games.referee.core.Text;
import games.referee.core.grid.Position;
import games.referee.core.level.Legend;
import games.referee.core.level.LevelText;
import games.referee.dungeon.levels.Cell;
import games.referee.dungeon.levels.Flood;
import games.referee.dungeon.levels.FloorPlan;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.junit.jupiter.api.Test;

class DungeonLevelTest {
    @Test
    void aSketchDrawsRoomsAndGlyphs() {
        DungeonLevel level = DungeonLevel.sketch(9, 4)
                .fill(0, 0, 9, 4, '$')
                .room(0, 0, 5, 4)
                .room(5, 0, 2, 3)
                .room(5, 2, 4, 2)
                .put(4, 1, ' ')
                .put(1, 2, '@')
                .build();
        assertThat(level.rows()).containsExactly("#######$$", "#    ##$$", "#@  #####", "#########");
    }

    @Test
    void floorAtTheEdgesKeepsItsExtent() {
        DungeonLevel level = DungeonLevel.sketch(4, 3).put(1, 1, '@').build();
        assertThat(level.rows()).containsExactly("   .", " @", ".");
        assertThat(DungeonLevel.of(level.toString()))
                .isEqualTo(level)
                .isEqualTo(level.toBuilder().build());
        assertThat(DungeonLevel.of("...", "#@#").rows()).containsExactly(".", "#@#");
    }

    @Test
    void aSketchRefusesWhatDoesNotFit() {
        assertRefused("width: must be from 1 to 2000", () -> DungeonLevel.sketch(2_001, 1));
        assertRefused("height: must be from 1 to 2000", () -> DungeonLevel.sketch(1, 0));
        assertRefused("x: must be from 0 to 2", () -> DungeonLevel.sketch(3, 2).put(3, 0, '#'));
        assertRefused("y: must be from 0 to 1", () -> DungeonLevel.sketch(3, 2).put(0, 2, '#'));
        assertRefused(
                "width: must be from 1 to 2", () -> DungeonLevel.sketch(3, 2).room(1, 0, 3, 1));
        assertRefused(
                "height: must be from 1 to 1", () -> DungeonLevel.sketch(3, 2).room(0, 1, 1, 2));
        assertRefused("glyph", () -> DungeonLevel.sketch(3, 2).put(0, 0, '\n'));
    }

    @Test
    void aLevelInCodeIsCheckedAsAFileIs() {
        assertRefused("rows: line 1, column 1: The level is empty", DungeonLevel::of);
        assertRefused("line 2, column 2: A second player", () -> DungeonLevel.of("@", "#@"));
        assertRefused("A tab", () -> DungeonLevel.of("@\t#"));
        assertRefused(
                "levels[0].rows: line 1, column 1: The first floor has no player",
                () -> config("<").build());
        assertRefused(
                "levels[1].rows: line 1, column 2: Unknown glyph 'G'. Use one of the game's",
                () -> config("@>", "<G").build());
        assertRefused("rows[1]: must not be null", () -> DungeonLevel.of("@", null));
        assertRefused("Unknown glyph 'd'", () -> DungeonLevel.of("@d").elements());
    }

    @Test
    void aLevelListsItsElementsForOneDrawingLoop() {
        Seq<LevelElement> elements = DungeonLevel.of("R@#<", ">$!%", "/[Sz").elements();
        assertThat(elements.map(each -> each.glyph() + " " + Text.nameOf(each.colour()))
                        .mkString(", "))
                .isEqualTo("# grey, < white, > white, $ yellow, ! blue, % yellow, / cyan, [ cyan,"
                        + " r red, s green, z magenta, @ white");
        assertThat(elements.head().position()).isEqualTo(new Position(2, 0));
        assertThat(elements)
                .contains(new LevelElement.Enemy(
                        2, "snake", "Snake", 2, 2, 25, 25, Dice.of("3d4+2"), Dice.of("1d8+5"), "s", Colour.GREEN));
        assertThat(draw(DungeonLevel.of("<.d").elements(config("@").build()))).isEqualTo("<.d");
        assertThat(List.of(Colour.values()).map(Colour::rgb)).doesNotHaveDuplicates();
    }

    @Test
    void theStandardFloorsAreWalledInAndCanBeWon() {
        DungeonConfig standard = DungeonConfig.standard();
        Seq<LevelText> texts = standard.levels().map(level -> LevelText.of("", level.toString()));
        var loaded = DungeonLevels.read(standard, texts, Legend.STANDARD).get();
        assertThat(loaded.config()).isEqualTo(standard);
        assertThat(loaded.warnings()).isEmpty();
        assertThat(standard.levels()).hasSize(3).allSatisfy(level -> {
            FloorPlan plan = new FloorPlan(level, standard, true, 1);
            Flood flood = new Flood(plan.arrivalBy(StairsKind.UP), cell -> plan.glyphAt(cell) != '#');
            while (flood.advance()) {
                for (int cell : flood.rim()) {
                    assertThat(Flood.DIRECTIONS.map(way -> plan.glyphAt(Cell.step(cell, way))))
                            .doesNotContain(FloorPlan.EDGE);
                }
            }
            assertThat(level.elements())
                    .allMatch(each -> each instanceof LevelElement.Wall || flood.hasReached(Cell.of(each)));
        });
    }
}
