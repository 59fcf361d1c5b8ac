package games.referee.tank;

import games.referee.core.grid.Position;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A rectangle of glyphs, addressed by cell. It is immutable, and a changed grid shares every row but one. */
final class Grid {
    static final char EMPTY = '.';
    static final char SPAWN = '%';
    static final char DESTRUCTIBLE = 'O';
    static final char INDESTRUCTIBLE = 'X';
    static final char WATER = 'S';
    static final String GLYPHS = ".%OXS";

    /** What {@link #at} gives beyond the edge. */
    static final char OUTSIDE = '#';

    private final String[] rows;
    private final int width;

    Grid(Seq<String> rows) {
        this(rows.toJavaList().toArray(new String[0]));
    }

    private Grid(String[] rows) {
        this.rows = rows;
        this.width = rows[0].length();
    }

    static boolean stopsTanks(char glyph) {
        return glyph != EMPTY && glyph != SPAWN;
    }

    static boolean stopsShells(char glyph) {
        return stopsTanks(glyph) && glyph != WATER;
    }

    /** Whether a tank can get through, by shooting if need be. */
    static boolean isPassable(char glyph) {
        return !stopsTanks(glyph) || glyph == DESTRUCTIBLE;
    }

    /** Whether a shell can get through, after others have cleared the way if need be. */
    static boolean letsShellsBy(char glyph) {
        return isPassable(glyph) || glyph == WATER;
    }

    int width() {
        return width;
    }

    int height() {
        return rows.length;
    }

    int area() {
        return width * rows.length;
    }

    Seq<String> rows() {
        return Vector.ofAll(Arrays.asList(rows));
    }

    char at(int column, int row) {
        return column < 0 || row < 0 || column >= width || row >= rows.length ? OUTSIDE : rows[row].charAt(column);
    }

    char at(Position cell) {
        return at(cell.x(), cell.y());
    }

    /** The cell's number in reading order. */
    int indexOf(Position cell) {
        return cell.y() * width + cell.x();
    }

    Position cellAt(int index) {
        return new Position(index % width, index / width);
    }

    Grid with(Position cell, char glyph) {
        char[] row = rows[cell.y()].toCharArray();
        row[cell.x()] = glyph;
        String[] changed = rows.clone();
        changed[cell.y()] = new String(row);
        return new Grid(changed);
    }

    /** The cells that have the glyph, in reading order. */
    List<Position> cellsOf(char glyph) {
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
