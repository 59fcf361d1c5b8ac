package games.referee.tank.play;

import games.referee.core.grid.Direction;
import org.jspecify.annotations.Nullable;

/**
 * Finds the bodies near a place without looking at them all. The field is cut into squares, which wrap round a table
 * sized for the bodies, so the cost depends on neither their number nor the field's area.
 *
 * <p>A search gives each body at most once, and may give some that are far away:
 *
 * <pre>{@code for (Body other = near.first(...); other != null; other = near.next())}</pre>
 */
public final class Neighbours {
    private final @Nullable Body[] lists;
    private final int squareBits;
    private final int tableBits;

    /** Bodies are listed where they were added, and may have moved by one tick's drive since. */
    private int fastest;

    private int firstColumn;
    private int lastColumn;
    private int lastRow;
    private int column;
    private int row;
    private @Nullable Body current;

    public Neighbours(int bodies, int cellSize) {
        squareBits = bitsOf(2 * cellSize);
        tableBits = bitsOf(bodies) / 2 + 1;
        lists = new Body[1 << (2 * tableBits)];
    }

    private static int bitsOf(int value) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(value);
    }

    public void add(Body body) {
        int slot = slot(body.x >> squareBits, body.y >> squareBits);
        body.nextNeighbour = lists[slot];
        lists[slot] = body;
        fastest = Math.max(fastest, body.speed());
    }

    /** Begins a search for the bodies that can come within {@code reach} of a body's path. */
    @Nullable
    Body firstAlong(Body body, Direction direction, int distance, int reach) {
        int endX = body.x + direction.dx() * distance;
        int endY = body.y + direction.dy() * distance;
        return first(
                Math.min(body.x, endX), Math.min(body.y, endY), Math.max(body.x, endX), Math.max(body.y, endY), reach);
    }

    /** Whether the centre of a living body is less than {@code reach} from the point on both axes. */
    public boolean anyWithin(int reach, int x, int y) {
        for (Body body = first(x, y, x, y, reach); body != null; body = next()) {
            if (body.isWithin(reach, x, y)) {
                return true;
            }
        }
        return false;
    }

    private @Nullable Body first(int left, int top, int right, int bottom, int reach) {
        int margin = reach + fastest;
        int widest = (1 << tableBits) - 1;
        firstColumn = (left - margin) >> squareBits;
        lastColumn = Math.min((right + margin) >> squareBits, firstColumn + widest);
        row = (top - margin) >> squareBits;
        lastRow = Math.min((bottom + margin) >> squareBits, row + widest);
        column = firstColumn;
        current = lists[slot(column, row)];
        return next();
    }

    /** The next living body of the search; null at its end. */
    @Nullable
    Body next() {
        while (true) {
            while (current != null) {
                Body body = current;
                current = body.nextNeighbour;
                if (body.isAlive()) {
                    return body;
                }
            }
            if (column < lastColumn) {
                column++;
            } else if (row < lastRow) {
                column = firstColumn;
                row++;
            } else {
                return null;
            }
            current = lists[slot(column, row)];
        }
    }

    private int slot(int squareX, int squareY) {
        int mask = (1 << tableBits) - 1;
        return ((squareY & mask) << tableBits) | (squareX & mask);
    }
}
