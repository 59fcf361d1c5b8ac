package games.referee.dungeon;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What play has made of one floor. The arrays go by an enemy's slot in the {@link FloorPlan}; they are shared between
 * states, and never written to.
 */
final class FloorState {
    /** Where each enemy is; the dead are nowhere. */
    final int[] cells;

    final int[] hps;

    /** The id by which the player knows each enemy, or 0. A dead enemy's lasts only to tell how it died. */
    final int[] seenAs;

    final CellSet seen;

    /** The cells whose items have been picked up. */
    final CellSet emptied;

    FloorState(int[] cells, int[] hps, int[] seenAs, CellSet seen, CellSet emptied) {
        this.cells = cells;
        this.hps = hps;
        this.seenAs = seenAs;
        this.seen = seen;
        this.emptied = emptied;
    }

    static FloorState untouched(FloorPlan plan) {
        int[] hps = new int[plan.enemyCount()];
        Arrays.setAll(hps, slot -> plan.kindOf(slot).hp());
        return new FloorState(plan.enemyCells(), hps, new int[hps.length], CellSet.EMPTY, CellSet.EMPTY);
    }

    boolean isAlive(int slot) {
        return cells[slot] != Cell.NOWHERE;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FloorState that
                && Arrays.equals(cells, that.cells)
                && Arrays.equals(hps, that.hps)
                && knowsTheLivingAs(that.seenAs)
                && seen.equals(that.seen)
                && emptied.equals(that.emptied);
    }

    private boolean knowsTheLivingAs(int[] ids) {
        for (int slot = 0; slot < ids.length; slot++) {
            if (isAlive(slot) && seenAs[slot] != ids[slot]) {
                return false;
            }
        }
        return true;
    }

    @Override
    public int hashCode() {
        return Objects.hash(Arrays.hashCode(cells), Arrays.hashCode(hps), seen, emptied);
    }
}
