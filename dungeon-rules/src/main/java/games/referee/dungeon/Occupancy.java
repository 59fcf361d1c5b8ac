package games.referee.dungeon;

/** Finds the enemy in a cell in constant time, with a table that is sized by the enemies and not by the map. */
final class Occupancy {
    static final int NOBODY = -1;

    private final int[] cells;

    /**
     * Slots plus one, by open addressing. An entry counts only while its enemy is in the cell that is asked about, so a
     * move adds one and removes none. An enemy moves once in a turn, so the table is never more than half full.
     */
    private final int[] table;

    private final int shift;

    /** Follows the given array, which must be changed only by {@link #move}, or to take an enemy away. */
    Occupancy(int[] cells) {
        this.cells = cells;
        this.shift = Integer.numberOfLeadingZeros(4 * cells.length + 1);
        this.table = new int[1 << (Integer.SIZE - shift)];
        for (int slot = 0; slot < cells.length; slot++) {
            if (cells[slot] != Cell.NOWHERE) {
                enter(slot);
            }
        }
    }

    int slotAt(int cell) {
        for (int at = home(cell); table[at] != 0; at = next(at)) {
            if (cells[table[at] - 1] == cell) {
                return table[at] - 1;
            }
        }
        return NOBODY;
    }

    void move(int slot, int cell) {
        cells[slot] = cell;
        enter(slot);
    }

    private void enter(int slot) {
        int at = home(cells[slot]);
        while (table[at] != 0) {
            at = next(at);
        }
        table[at] = slot + 1;
    }

    private int home(int cell) {
        return (cell * 0x9e3779b1) >>> shift;
    }

    private int next(int at) {
        return (at + 1) & (table.length - 1);
    }
}
