package games.referee.tank.play;

import games.referee.core.grid.Direction;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the bodies near a place without looking at them all. The field is cut into squares, which wrap round a table
 * sized for the bodies, so the cost depends on neither their number nor the field's area.
 *
 * <p>A search gives each living body that it finds once. Most find none, and then allocate nothing.
 */
public final class Neighbours {
    /** So few bodies are quicker to look through than to sort into squares, and share one list. */
    private static final int FEW = 10;

    private final @Nullable Body[] lists;
    private final int squareBits;
    private final int tableBits;

    /** Bodies are listed where they were added, and may have moved by one tick's drive since. */
    private int fastest;

    public Neighbours(int bodies, int cellSize) {
        squareBits = bitsOf(2 * cellSize);
        tableBits = bodies <= FEW ? 0 : bitsOf(bodies) / 2 + 1;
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

    /** The other bodies that are within {@code reach} of a body's path. */
    List<Body> along(Body body, Direction direction, int distance, int reach) {
        int endX = body.x + direction.dx() * distance;
        int endY = body.y + direction.dy() * distance;
        return near(
                body,
                Math.min(body.x, endX),
                Math.min(body.y, endY),
                Math.max(body.x, endX),
                Math.max(body.y, endY),
                reach);
    }

    /** The other bodies that can come within {@code reach} of a body in a tick in which they all move at once. */
    List<Body> crossing(Body body, int reach) {
        return along(body, body.facing, body.speed(), reach + fastest);
    }

    /** Whether the centre of a living body is less than {@code reach} from the point on both axes. */
    public boolean anyWithin(int reach, int x, int y) {
        return !near(null, x, y, x, y, reach - 1).isEmpty();
    }

    /** The bodies, but for one, whose centres are at most {@code reach} outside a box. */
    private List<Body> near(@Nullable Body except, int left, int top, int right, int bottom, int reach) {
        int margin = reach + fastest;
        int widest = (1 << tableBits) - 1;
        int firstColumn = (left - margin) >> squareBits;
        int firstRow = (top - margin) >> squareBits;
        int lastColumn = Math.min((right + margin) >> squareBits, firstColumn + widest);
        int lastRow = Math.min((bottom + margin) >> squareBits, firstRow + widest);
        List<Body> found = Collections.emptyList();
        for (int row = firstRow; row <= lastRow; row++) {
            for (int column = firstColumn; column <= lastColumn; column++) {
                for (Body body = lists[slot(column, row)]; body != null; body = body.nextNeighbour) {
                    int outside =
                            Math.max(Math.max(left - body.x, body.x - right), Math.max(top - body.y, body.y - bottom));
                    if (outside <= reach && body != except && body.isAlive()) {
                        found = found.isEmpty() ? new ArrayList<>(2) : found;
                        found.add(body);
                    }
                }
            }
        }
        return found;
    }

    private int slot(int squareX, int squareY) {
        int mask = (1 << tableBits) - 1;
        return ((squareY & mask) << tableBits) | (squareX & mask);
    }
}
