package games.referee.tank.play;

import games.referee.core.grid.Direction;
import io.vavr.collection.Vector;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the bodies near a place without looking at them all. The field is cut into squares, which wrap round a table
 * sized for the bodies, so the cost depends on neither their number nor the field's area.
 *
 * <p>A search gives each living body at most once, and may give some that are far away. The next search reuses its list.
 */
public final class Neighbours {
    private final @Nullable Body[] lists;
    private final List<Body> found = new ArrayList<>();
    private final int squareBits;
    private final int tableBits;

    /** Bodies are listed where they were added, and may have moved by one tick's drive since. */
    private int fastest;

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

    /** The bodies that can come within {@code reach} of a body's path. */
    List<Body> along(Body body, Direction direction, int distance, int reach) {
        int endX = body.x + direction.dx() * distance;
        int endY = body.y + direction.dy() * distance;
        return near(
                Math.min(body.x, endX), Math.min(body.y, endY), Math.max(body.x, endX), Math.max(body.y, endY), reach);
    }

    /** Whether the centre of a living body is less than {@code reach} from the point on both axes. */
    public boolean anyWithin(int reach, int x, int y) {
        return Vector.ofAll(near(x, y, x, y, reach)).exists(body -> body.isWithin(reach, x, y));
    }

    private List<Body> near(int left, int top, int right, int bottom, int reach) {
        int margin = reach + fastest;
        int widest = (1 << tableBits) - 1;
        int firstColumn = (left - margin) >> squareBits;
        int firstRow = (top - margin) >> squareBits;
        int lastColumn = Math.min((right + margin) >> squareBits, firstColumn + widest);
        int lastRow = Math.min((bottom + margin) >> squareBits, firstRow + widest);
        found.clear();
        for (int row = firstRow; row <= lastRow; row++) {
            for (int column = firstColumn; column <= lastColumn; column++) {
                for (Body body = lists[slot(column, row)]; body != null; body = body.nextNeighbour) {
                    if (body.isAlive()) {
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
