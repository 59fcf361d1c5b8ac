package games.referee.tank.levels;

import games.referee.core.grid.Direction;
import games.referee.core.grid.Position;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A rectangle of glyphs, addressed by cell. It is immutable, and a changed grid shares every row but one. */
public final class Grid {
    public static final char EMPTY = '.';
    public static final char SPAWN = '%';
    public static final char DESTRUCTIBLE = 'O';
    public static final char INDESTRUCTIBLE = 'X';
    public static final char WATER = 'S';
    public static final char FOREST = 'F';
    public static final char ICE = 'I';
    public static final char BASE = 'B';
    static final String GLYPHS = ".%OXSFIB";

    /** What {@link #at} gives beyond the edge. */
    public static final char OUTSIDE = '#';

    /** Clockwise from up, which is the order of a die's faces. */
    public static final Seq<Direction> DIRECTIONS = Vector.of(Direction.values());

    private final String[] rows;
    private final int width;

    public Grid(Seq<String> rows) {
        this(rows.toJavaList().toArray(new String[0]));
    }

    private Grid(String[] rows) {
        this.rows = rows;
        this.width = rows[0].length();
    }

    public static boolean stopsTanks(char glyph) {
        return glyph == WATER || stopsShells(glyph);
    }

    public static boolean stopsShells(char glyph) {
        return glyph == DESTRUCTIBLE || glyph == INDESTRUCTIBLE || glyph == BASE || glyph == OUTSIDE;
    }

    /** Whether the glyph is one of those that are left for mods. */
    public static boolean isCustom(char glyph) {
        return glyph >= 'A' && glyph <= 'Z' && GLYPHS.indexOf(glyph) == -1;
    }

    /** Whether a tank can get through, by shooting if need be. */
    public static boolean isPassable(char glyph) {
        return !stopsTanks(glyph) || glyph == DESTRUCTIBLE;
    }

    /** Whether a shell can get through, after others have cleared the way if need be. */
    public static boolean letsShellsBy(char glyph) {
        return isPassable(glyph) || glyph == WATER;
    }

    public int width() {
        return width;
    }

    public int height() {
        return rows.length;
    }

    public int area() {
        return width * rows.length;
    }

    public Seq<String> rows() {
        return Vector.ofAll(Arrays.asList(rows));
    }

    public char at(int column, int row) {
        return column < 0 || row < 0 || column >= width || row >= rows.length ? OUTSIDE : rows[row].charAt(column);
    }

    public char at(Position cell) {
        return at(cell.x(), cell.y());
    }

    /** The glyphs under the corners of a square that is no larger than a cell, given its centre in field units. */
    public Seq<Character> under(int x, int y, int size, int cellSize) {
        int left = (x - size / 2) / cellSize;
        int right = (x + size / 2 - 1) / cellSize;
        int top = (y - size / 2) / cellSize;
        int bottom = (y + size / 2 - 1) / cellSize;
        return Vector.of(at(left, top), at(right, top), at(left, bottom), at(right, bottom));
    }

    /** The cell's number in reading order. */
    public int indexOf(Position cell) {
        return cell.y() * width + cell.x();
    }

    public Position cellAt(int index) {
        return new Position(index % width, index / width);
    }

    public Grid with(Position cell, char glyph) {
        char[] row = rows[cell.y()].toCharArray();
        row[cell.x()] = glyph;
        String[] changed = rows.clone();
        changed[cell.y()] = new String(row);
        return new Grid(changed);
    }

    /** The cells that have the glyph, in reading order. */
    public List<Position> cellsOf(char glyph) {
        List<Position> cells = new ArrayList<>();
        for (int row = 0; row < rows.length; row++) {
            for (int column = 0; column < width; column++) {
                if (rows[row].charAt(column) == glyph) {
                    cells.add(new Position(column, row));
                }
            }
        }
        return cells;
    }
}
