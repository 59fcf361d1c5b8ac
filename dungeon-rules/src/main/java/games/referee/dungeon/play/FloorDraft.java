package games.referee.dungeon.play;

import games.referee.dungeon.levels.Cell;
import games.referee.dungeon.levels.CellSet;
import games.referee.dungeon.levels.FloorPlan;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The working copy of a floor, through which the mechanics read its ground and its enemies. An enemy that is removed
 * keeps its slot, and is nowhere, until the floor is frozen.
 */
final class FloorDraft {
    static final int NOBODY = -1;

    /** Up to this many enemies, looking at each is quicker than making a table of them. */
    private static final int FEW = 40;

    final FloorPlan plan;
    Changes changes;
    boolean hasDead;

    private int[] cells;
    private @Nullable Occupancy occupancy;
    private EnemyState[] roster;
    private boolean ownsRoster;
    private CellSet seen;

    FloorDraft(FloorPlan plan, FloorState floor) {
        this.plan = plan;
        this.cells = floor.enemies().cells.clone();
        this.roster = floor.enemies().roster;
        this.seen = floor.seen();
        this.changes = floor.changes();
        index();
    }

    FloorState freeze() {
        Enemies enemies = hasDead ? Enemies.living(cells, roster) : new Enemies(cells, roster);
        return new FloorState(enemies, seen, changes);
    }

    FloorState withTheDead() {
        return new FloorState(new Enemies(cells, roster), seen, changes);
    }

    char groundAt(int cell) {
        return changes.groundAt(plan, cell);
    }

    char itemAt(int cell) {
        return changes.itemAt(plan, cell);
    }

    String nameOf(char code) {
        return plan.palette().get(code).name();
    }

    boolean isOpen(int cell) {
        return !plan.palette().isSolid(groundAt(cell));
    }

    /** Whether a cell is not solid and has no enemy. */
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

    /** As {@link #move}, but any number of times in a turn. */
    void teleport(int slot, int cell) {
        cells[slot] = cell;
        index();
    }

    /** The newcomer's id must be the highest, so that the slots stay in order. */
    void add(EnemyState enemy, int cell) {
        cells = Arrays.copyOf(cells, cells.length + 1);
        roster = Arrays.copyOf(roster, cells.length);
        ownsRoster = true;
        roster[cells.length - 1] = enemy;
        teleport(cells.length - 1, cell);
    }

    private void index() {
        occupancy = cells.length > FEW ? new Occupancy(cells) : null;
    }

    int living() {
        int count = 0;
        for (int cell : cells) {
            count += cell == Cell.NOWHERE ? 0 : 1;
        }
        return count;
    }

    void setGround(int cell, char code) {
        changes = changes.withGround(plan, cell, code, seen.contains(cell));
    }

    void reveal(Field field) {
        if (changes.unexplored() > 0 || !changes.remembered().isEmpty()) {
            field.forEach(
                    cell -> changes = changes.seeing(cell, plan.toExplore().contains(cell) && !seen.contains(cell)));
        }
        CellSet.Editor editor = seen.edit();
        field.forEachRun(editor::addRun);
        seen = editor.freeze();
    }
}
