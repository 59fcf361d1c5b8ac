package games.referee.dungeon.play;

import games.referee.dungeon.ItemKind;
import games.referee.dungeon.levels.Cell;
import games.referee.dungeon.levels.CellSet;
import games.referee.dungeon.levels.FloorPlan;
import games.referee.dungeon.levels.Glyphs;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/**
 * The working copy of a floor, through which the mechanics read its ground and its enemies. An enemy that is removed
 * keeps its slot, and is nowhere, until the floor is frozen.
 */
final class FloorDraft {
    static final int NOBODY = -1;

    /** Up to this many enemies, looking at each is quicker than making a table of them. */
    private static final int FEW = 40;

    int leftBy;
    boolean hasDead;

    private final FloorPlan plan;
    private final int[] cells;
    private final @Nullable Occupancy occupancy;
    private EnemyState[] roster;
    private boolean ownsRoster;
    private CellSet seen;
    private CellSet emptied;

    FloorDraft(FloorPlan plan, FloorState floor) {
        this.plan = plan;
        this.cells = floor.enemies().cells.clone();
        this.occupancy = cells.length > FEW ? new Occupancy(cells) : null;
        this.roster = floor.enemies().roster;
        this.seen = floor.seen();
        this.emptied = floor.emptied();
        this.leftBy = floor.leftBy();
    }

    FloorState freeze() {
        Enemies enemies = hasDead ? Enemies.living(cells, roster) : new Enemies(cells, roster);
        return new FloorState(enemies, seen, emptied, leftBy);
    }

    FloorState withTheDead() {
        return new FloorState(new Enemies(cells, roster), seen, emptied, leftBy);
    }

    char glyphAt(int cell) {
        return plan.glyphAt(cell);
    }

    boolean isOpen(int cell) {
        return plan.isOpen(cell);
    }

    /** Whether a cell has neither a wall nor an enemy. */
    boolean isFree(int cell) {
        return isOpen(cell) && enemyAt(cell) == NOBODY;
    }

    int slots() {
        return cells.length;
    }

    EnemyState enemy(int slot) {
        return roster[slot];
    }

    int cellOf(int slot) {
        return cells[slot];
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

    void move(int slot, int cell) {
        cells[slot] = cell;
        if (occupancy != null) {
            occupancy.moved(slot);
        }
    }

    /** An enemy with no HP is removed. */
    void replace(int slot, EnemyState enemy) {
        roster = ownsRoster ? roster : roster.clone();
        ownsRoster = true;
        roster[slot] = enemy;
        if (enemy.hp() == 0) {
            cells[slot] = Cell.NOWHERE;
            hasDead = true;
        }
    }

    void reveal(Sight sight, int playerCell) {
        CellSet.Editor editor = seen.edit();
        sight.forEachRun(plan, playerCell, editor::addRun);
        seen = editor.freeze();
    }

    /** Removes the item in a cell and gives it, if there is one. */
    Option<ItemKind> take(int cell) {
        Option<ItemKind> item = Glyphs.item(glyphAt(cell));
        if (item.isEmpty() || emptied.contains(cell)) {
            return Option.none();
        }
        emptied = emptied.with(cell);
        return item;
    }
}
