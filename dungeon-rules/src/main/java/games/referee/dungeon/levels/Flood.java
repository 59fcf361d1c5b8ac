package games.referee.dungeon.levels;

import games.referee.core.grid.Direction;
import io.vavr.collection.List;
import java.util.Arrays;
import java.util.function.IntPredicate;

/** A walk outward from a cell, one step at a time in all directions. It costs only as much as it covers. */
public final class Flood {
    public static final List<Direction> DIRECTIONS = List.of(Direction.values());

    private final IntPredicate isOpen;
    private final CellSet.Editor reached = CellSet.EMPTY.edit();
    private int[] rim;

    public Flood(int start, IntPredicate isOpen) {
        this.isOpen = isOpen;
        this.rim = new int[] {start};
        reached.add(start);
    }

    /** Moves the rim one step out, and says whether anything is left of it. */
    public boolean advance() {
        int[] next = new int[4 * rim.length];
        int count = 0;
        for (int from : rim) {
            for (List<Direction> rest = DIRECTIONS; !rest.isEmpty(); rest = rest.tail()) {
                int cell = Cell.step(from, rest.head());
                if (isOpen.test(cell) && !reached.contains(cell)) {
                    reached.add(cell);
                    next[count++] = cell;
                }
            }
        }
        rim = Arrays.copyOf(next, count);
        Arrays.sort(rim);
        return count > 0;
    }

    /** The cells that are just as many steps from the start as the flood has advanced, in reading order. */
    public int[] rim() {
        return rim;
    }

    public int firstOnRim(IntPredicate isWanted) {
        for (int cell : rim) {
            if (isWanted.test(cell)) {
                return cell;
            }
        }
        return Cell.NOWHERE;
    }

    /** Runs to the end, and gives all that it has reached. */
    public CellSet all() {
        boolean goesOn = true;
        while (goesOn) {
            goesOn = advance();
        }
        return reached.freeze();
    }

    public boolean hasReached(int cell) {
        return reached.contains(cell);
    }
}
