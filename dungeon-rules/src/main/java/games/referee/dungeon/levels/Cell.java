package games.referee.dungeon.levels;

import games.referee.core.grid.Direction;
import games.referee.core.grid.Position;
import games.referee.dungeon.LevelElement;

/**
 * A position packed into an int, so that a turn allocates none. Cells compare in reading order, and cover the map and
 * the ring of cells just outside it.
 */
public final class Cell {
    /** The corner outside the map, where nothing ever stands. */
    public static final int NOWHERE = 0;

    private static final int ROW = 1 << 16;

    private Cell() {}

    public static int of(int x, int y) {
        return (y + 1) * ROW + x + 1;
    }

    public static int of(LevelElement element) {
        return of(element.x(), element.y());
    }

    public static int x(int cell) {
        return (cell & (ROW - 1)) - 1;
    }

    public static int y(int cell) {
        return (cell >> 16) - 1;
    }

    public static int step(int cell, Direction direction) {
        return cell + direction.dy() * ROW + direction.dx();
    }

    public static boolean within(int radius, int a, int b) {
        int dx = x(a) - x(b);
        int dy = y(a) - y(b);
        return dx * dx + dy * dy <= radius * radius;
    }

    public static Position position(int cell) {
        return new Position(x(cell), y(cell));
    }
}
