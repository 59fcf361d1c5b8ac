package games.referee.dungeon.play;

import games.referee.dungeon.levels.Cell;

/**
 * Finds the enemy in a cell in constant time, with a hash table that is sized by the enemies and not by the map. It
 * lasts for one turn. An enemy has an entry for where it began and, if it moves, another for where it went. An entry
 * counts only while its enemy is in the cell that is asked about, so none is ever removed.
 */
final class Occupancy {
    private final int[] cells;
    private final int shift;

    /** Each bucket's first entry, or 0. A slot's two entries are {@code 2 * slot + 2} and the next. */
    private final int[] buckets;

    private final int[] nextEntries;

    /** Follows the given array. It must be told of each move in it, but not when an enemy is taken away. */
    Occupancy(int[] cells) {
        this.cells = cells;
        this.shift = Integer.numberOfLeadingZeros(3 * cells.length);
        this.buckets = new int[1 << (Integer.SIZE - shift)];
        this.nextEntries = new int[2 * cells.length + 2];
        for (int slot = 0; slot < cells.length; slot++) {
            if (cells[slot] != Cell.NOWHERE) {
                enter(2 * slot + 2, cells[slot]);
            }
        }
    }

    int slotAt(int cell) {
        for (int entry = buckets[bucketOf(cell)]; entry != 0; entry = nextEntries[entry]) {
            int slot = (entry >> 1) - 1;
            if (cells[slot] == cell) {
                return slot;
            }
        }
        return FloorDraft.NOBODY;
    }

    /** At most once for each enemy. */
    void moved(int slot) {
        enter(2 * slot + 3, cells[slot]);
    }

    private void enter(int entry, int cell) {
        int bucket = bucketOf(cell);
        nextEntries[entry] = buckets[bucket];
        buckets[bucket] = entry;
    }

    private int bucketOf(int cell) {
        return (cell * 0x9e3779b1) >>> shift;
    }
}
