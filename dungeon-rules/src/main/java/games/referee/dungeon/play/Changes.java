package games.referee.dungeon.play;

import games.referee.dungeon.levels.Cell;
import games.referee.dungeon.levels.CellMap;
import games.referee.dungeon.levels.CellSet;
import games.referee.dungeon.levels.FloorPlan;
import games.referee.dungeon.levels.Palette;

/**
 * What seldom changes on a floor, laid over its plan and kept together, so that a turn copies one reference for it all.
 *
 * @param ground the cells that differ from the plan
 * @param remembered the cells that differ from when the player last saw them, as they were then
 * @param emptied the cells whose items in the plan have gone
 * @param placed the items that the host has laid
 * @param leftBy the stairs that the player left by; nowhere if the plan would bring the player back to them anyway
 * @param unexplored how many of the plan's cells to explore have not been seen
 * @param goalMet whether stairs down have opened on a floor that had none
 */
public record Changes(
        CellMap ground,
        CellMap remembered,
        CellSet emptied,
        CellMap placed,
        int leftBy,
        int unexplored,
        boolean goalMet) {
    static Changes none(FloorPlan plan) {
        int unexplored = plan.toExplore().countOutside(CellSet.EMPTY);
        return new Changes(CellMap.EMPTY, CellMap.EMPTY, CellSet.EMPTY, CellMap.EMPTY, Cell.NOWHERE, unexplored, false);
    }

    public char groundAt(FloorPlan plan, int cell) {
        char changed = ground.get(cell);
        return changed == CellMap.NONE ? plan.groundAt(cell) : changed;
    }

    public char lastSeenAt(FloorPlan plan, int cell) {
        char stale = remembered.get(cell);
        return stale == CellMap.NONE ? groundAt(plan, cell) : stale;
    }

    public char itemAt(FloorPlan plan, int cell) {
        char item = plan.itemAt(cell);
        return item == Palette.NO_ITEM || emptied.contains(cell) ? placed.get(cell) : item;
    }

    Changes withGround(FloorPlan plan, int cell, char code, boolean hasBeenSeen) {
        char lastSeen = lastSeenAt(plan, cell);
        return new Changes(
                ground.with(cell, code == plan.groundAt(cell) ? CellMap.NONE : code),
                remembered.with(cell, hasBeenSeen && code != lastSeen ? lastSeen : CellMap.NONE),
                emptied,
                placed,
                leftBy,
                unexplored,
                goalMet);
    }

    Changes withItem(int cell, char item) {
        return new Changes(ground, remembered, emptied, placed.with(cell, item), leftBy, unexplored, goalMet);
    }

    Changes withoutItem(int cell) {
        return placed.get(cell) != CellMap.NONE
                ? withItem(cell, CellMap.NONE)
                : new Changes(ground, remembered, emptied.with(cell), placed, leftBy, unexplored, goalMet);
    }

    Changes withLeftBy(int stairs) {
        return new Changes(ground, remembered, emptied, placed, stairs, unexplored, goalMet);
    }

    Changes withGoalMet() {
        return new Changes(ground, remembered, emptied, placed, leftBy, unexplored, true);
    }

    /** Once the player sees a cell, for the first time or again. */
    Changes seeing(int cell, boolean isExplored) {
        return isExplored || remembered.get(cell) != CellMap.NONE
                ? new Changes(
                        ground,
                        remembered.with(cell, CellMap.NONE),
                        emptied,
                        placed,
                        leftBy,
                        unexplored - (isExplored ? 1 : 0),
                        goalMet)
                : this;
    }
}
