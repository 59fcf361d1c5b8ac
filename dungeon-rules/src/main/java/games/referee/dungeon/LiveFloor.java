package games.referee.dungeon;

import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** The working copy of a floor during one turn. Positions are copied at once, and the rest only if it changes. */
final class LiveFloor {
    static final int NOBODY = -1;

    /** Up to this many enemies, looking at each is quicker than making a table of them. */
    private static final int FEW = 40;

    final FloorPlan plan;

    private final FloorState before;
    private final int[] cells;
    private final @Nullable Occupancy occupancy;
    private int[] hps;
    private int[] seenAs;
    private CellSet seen;
    private CellSet emptied;

    LiveFloor(FloorPlan plan, FloorState before) {
        this.plan = plan;
        this.before = before;
        this.cells = before.cells.clone();
        this.occupancy = cells.length > FEW ? new Occupancy(cells) : null;
        this.hps = before.hps;
        this.seenAs = before.seenAs;
        this.seen = before.seen;
        this.emptied = before.emptied;
    }

    int cellOf(int slot) {
        return cells[slot];
    }

    int hpOf(int slot) {
        return hps[slot];
    }

    int enemyAt(int cell) {
        if (occupancy != null) {
            return occupancy.slotAt(cell);
        }
        for (int slot = 0; slot < cells.length; slot++) {
            if (cells[slot] == cell) {
                return slot;
            }
        }
        return NOBODY;
    }

    /** Whether a cell has neither a wall nor an enemy. */
    boolean isFree(int cell) {
        return plan.isOpen(cell) && enemyAt(cell) == NOBODY;
    }

    void move(int slot, int cell) {
        cells[slot] = cell;
        if (occupancy != null) {
            occupancy.moved(slot);
        }
    }

    /** At 0 the enemy is removed. */
    void setHp(int slot, int hp) {
        if (hps == before.hps) {
            hps = hps.clone();
        }
        hps[slot] = hp;
        if (hp == 0) {
            cells[slot] = Cell.NOWHERE;
        }
    }

    boolean isKnown(int slot) {
        return seenAs[slot] != 0;
    }

    void knowAs(int slot, int id) {
        if (seenAs == before.seenAs) {
            seenAs = seenAs.clone();
        }
        seenAs[slot] = id;
    }

    void reveal(Vision vision, int player) {
        seen = vision.reveal(seen, plan, player);
    }

    /** Removes the item in a cell and gives it, if there is one. */
    Option<ItemKind> take(int cell) {
        Option<ItemKind> item = plan.itemAt(cell);
        if (item.isEmpty() || emptied.contains(cell)) {
            return Option.none();
        }
        emptied = emptied.with(cell);
        return item;
    }

    FloorState freeze() {
        return new FloorState(cells, hps, seenAs, seen, emptied);
    }
}
