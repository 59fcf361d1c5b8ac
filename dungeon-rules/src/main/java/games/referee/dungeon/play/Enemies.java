package games.referee.dungeon.play;

import games.referee.dungeon.levels.Cell;
import java.util.Arrays;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * A floor's living enemies, by id, which is the order in which they act. An enemy's slot is its place among them. Most
 * of them move in every turn and little else changes, so their cells are kept apart: a turn costs 4 bytes for each.
 */
public final class Enemies {
    /** Both arrays are shared between states, and never written to. */
    final int[] cells;

    final EnemyState[] roster;

    Enemies(int[] cells, EnemyState[] roster) {
        this.cells = cells;
        this.roster = roster;
    }

    /** Leaves out the slots whose cell is nowhere. */
    public static Enemies living(int[] cells, EnemyState[] roster) {
        int[] kept = new int[cells.length];
        EnemyState[] alive = new EnemyState[cells.length];
        int count = 0;
        for (int slot = 0; slot < cells.length; slot++) {
            if (cells[slot] != Cell.NOWHERE) {
                kept[count] = cells[slot];
                alive[count++] = roster[slot];
            }
        }
        return new Enemies(Arrays.copyOf(kept, count), Arrays.copyOf(alive, count));
    }

    public int size() {
        return cells.length;
    }

    public EnemyState get(int slot) {
        return roster[slot];
    }

    public int cellOf(int slot) {
        return cells[slot];
    }

    /** Negative if no enemy here has the id. */
    public int slotOf(int id) {
        return Arrays.binarySearch(roster, new EnemyState(id, ' ', 0, 0), Comparator.comparingInt(EnemyState::id));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Enemies that && Arrays.equals(cells, that.cells) && Arrays.equals(roster, that.roster);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(cells) + Arrays.hashCode(roster);
    }
}
