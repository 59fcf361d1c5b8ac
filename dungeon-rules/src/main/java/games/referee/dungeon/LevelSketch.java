package games.referee.dungeon;

import games.referee.core.InvalidValueException;
import games.referee.core.Require;
import games.referee.dungeon.levels.Glyphs;
import io.vavr.collection.Vector;
import java.util.Arrays;

/** A level being drawn in code, as by a generator. Begin with {@link DungeonLevel#sketch}. Later marks cover earlier. */
public final class LevelSketch {
    private final char[][] rows;

    LevelSketch(int width, int height) {
        Require.range("width", width, 1, DungeonLevel.MAX_SIDE);
        Require.range("height", height, 1, DungeonLevel.MAX_SIDE);
        rows = new char[height][width];
        fill(0, 0, width, height, Glyphs.FLOOR);
    }

    /** Puts a glyph in one cell. */
    public LevelSketch put(int x, int y, char glyph) {
        return fill(x, y, 1, 1, glyph);
    }

    /**
     * Fills a rectangle, given by its top left cell and its size.
     *
     * @throws InvalidValueException if it does not lie within the level
     */
    public LevelSketch fill(int x, int y, int width, int height, char glyph) {
        Require.range("x", x, 0, rows[0].length - 1);
        Require.range("y", y, 0, rows.length - 1);
        Require.range("width", width, 1, rows[0].length - x);
        Require.range("height", height, 1, rows.length - y);
        Require.that(glyph == ' ' || Glyphs.isVisible(glyph), "glyph", "must be a visible character or a space");
        for (int row = y; row < y + height; row++) {
            Arrays.fill(rows[row], x, x + width, glyph == ' ' ? Glyphs.FLOOR : glyph);
        }
        return this;
    }

    /** Draws a rectangle of wall with floor inside it. */
    public LevelSketch room(int x, int y, int width, int height) {
        fill(x, y, width, height, Glyphs.WALL);
        return width > 2 && height > 2 ? fill(x + 1, y + 1, width - 2, height - 2, Glyphs.FLOOR) : this;
    }

    /**
     * The level as drawn so far.
     *
     * @throws InvalidValueException if it has two players
     */
    public DungeonLevel build() {
        return DungeonLevel.builder().rows(Vector.of(rows).map(String::new)).build();
    }
}
