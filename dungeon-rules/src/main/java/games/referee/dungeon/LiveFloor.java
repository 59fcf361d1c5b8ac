package games.referee.dungeon;

import io.vavr.control.Option;

/** The working copy of a floor during one turn. Positions are copied at once, and the rest only if it changes. */
final class LiveFloor {
    final FloorPlan plan;

    private final FloorState before;
    private final int[] cells;
    private final Occupancy occupancy;
    private int[] hps;
    private int[] seenAs;
    private CellSet seen;
    private CellSet emptied;

    LiveFloor(FloorPlan plan, FloorState before) {
        this.plan = plan;
        this.before = before;
        this.cells = before.cells.clone();
        this.occupancy = new Occupancy(cells);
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
        return occupancy.slotAt(cell);
    }

    /** Whether a cell has neither a wall nor an enemy. */
    boolean isFree(int cell) {
        return plan.isOpen(cell) && occupancy.slotAt(cell) == Occupancy.NOBODY;
    }

    void move(int slot, int cell) {
        occupancy.move(slot, cell);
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
