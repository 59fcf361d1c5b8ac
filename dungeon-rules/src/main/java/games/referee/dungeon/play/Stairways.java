package games.referee.dungeon.play;

import games.referee.core.Step;
import games.referee.dungeon.DungeonEvent;
import games.referee.dungeon.StairsKind;
import games.referee.dungeon.levels.Cell;
import games.referee.dungeon.levels.Flood;
import games.referee.dungeon.levels.Glyphs;
import java.util.function.IntPredicate;

/** Going from floor to floor. The player comes back to a floor on the stairs by which it was left. */
final class Stairways {
    private Stairways() {}

    /** Takes the stairs that the player has just stepped on, and says whether there were any that lead somewhere. */
    static boolean take(Draft draft, Step<DungeonEvent> step) {
        char glyph = draft.here.groundAt(draft.playerCell);
        if (glyph == Glyphs.DOWN && draft.rest.layout().isLast(draft.floor)) {
            draft.end(Ending.WON, step);
        } else if (glyph == Glyphs.DOWN) {
            climb(draft, StairsKind.DOWN, draft.playerCell, step);
        } else if (glyph == Glyphs.UP && draft.floor > 0) {
            climb(draft, StairsKind.UP, draft.playerCell, step);
        } else {
            return false;
        }
        return true;
    }

    /** Opens stairs down under the player, or in the nearest bare floor, and takes them. They stay, as the way back. */
    static void openDown(Draft draft, Step<DungeonEvent> step) {
        int bare = nearest(draft.here, draft.playerCell, cell -> draft.here.groundAt(cell) == Glyphs.FLOOR);
        int stairs = bare == Cell.NOWHERE ? draft.playerCell : bare;
        Tiles.change(draft, stairs, Glyphs.DOWN, step);
        climb(draft, StairsKind.DOWN, stairs, step);
    }

    private static void climb(Draft draft, StairsKind stairs, int from, Step<DungeonEvent> step) {
        int floor = draft.floor + (stairs == StairsKind.DOWN ? 1 : -1);
        FloorDraft next = draft.open(floor);
        int leftBy = next.changes.leftBy();
        int arrival = nearest(next, leftBy == Cell.NOWHERE ? next.plan.arrivalBy(stairs) : leftBy, next::isFree);
        if (arrival == Cell.NOWHERE) {
            step.emit(new DungeonEvent.StairsBlocked(stairs));
            return;
        }
        StairsKind back = stairs == StairsKind.UP ? StairsKind.DOWN : StairsKind.UP;
        boolean isUsualWay = draft.here.plan.arrivalBy(back) == from;
        draft.here.changes = draft.here.changes.withLeftBy(isUsualWay ? Cell.NOWHERE : from);
        next.changes = next.changes.withLeftBy(Cell.NOWHERE);
        draft.changeFloor(floor, next);
        draft.placePlayer(arrival);
        step.emit(new DungeonEvent.StairsTaken(stairs, floor + 1, Cell.x(arrival), Cell.y(arrival)));
    }

    /** By walking distance, then reading order. It goes no further than it must, whatever the map's size. */
    private static int nearest(FloorDraft floor, int from, IntPredicate isWanted) {
        Flood flood = new Flood(from, floor::isOpen);
        int found = flood.firstOnRim(isWanted);
        while (found == Cell.NOWHERE && flood.advance()) {
            found = flood.firstOnRim(isWanted);
        }
        return found;
    }
}
