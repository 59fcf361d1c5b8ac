package games.referee.dungeon.play;

import games.referee.core.Step;
import games.referee.dungeon.DungeonEvent;
import games.referee.dungeon.StairsKind;
import games.referee.dungeon.levels.Cell;
import games.referee.dungeon.levels.Flood;
import games.referee.dungeon.levels.Glyphs;

/** Going from floor to floor. The player comes back to a floor on the stairs by which it was left. */
final class Stairways {
    private Stairways() {}

    /** Takes the stairs that the player has just stepped on, and says whether there were any that lead somewhere. */
    static boolean take(Draft draft, Step<DungeonEvent> step) {
        char glyph = draft.here.glyphAt(draft.playerCell);
        if (glyph == Glyphs.DOWN && draft.rulebook.isLast(draft.floor)) {
            draft.win(step);
        } else if (glyph == Glyphs.DOWN) {
            climb(draft, StairsKind.DOWN, draft.floor + 1, step);
        } else if (glyph == Glyphs.UP && draft.floor > 0) {
            climb(draft, StairsKind.UP, draft.floor - 1, step);
        } else {
            return false;
        }
        return true;
    }

    private static void climb(Draft draft, StairsKind stairs, int floor, Step<DungeonEvent> step) {
        FloorDraft next = draft.open(floor);
        int way =
                next.leftBy == Cell.NOWHERE ? draft.rulebook.plans().get(floor).arrivalBy(stairs) : next.leftBy;
        int arrival = nearestFree(next, way);
        if (arrival == Cell.NOWHERE) {
            step.emit(new DungeonEvent.StairsBlocked(stairs));
            return;
        }
        StairsKind back = stairs == StairsKind.UP ? StairsKind.DOWN : StairsKind.UP;
        boolean isUsualWay = draft.rulebook.plans().get(draft.floor).arrivalBy(back) == draft.playerCell;
        draft.here.leftBy = isUsualWay ? Cell.NOWHERE : draft.playerCell;
        next.leftBy = Cell.NOWHERE;
        draft.changeFloor(floor, next);
        draft.placePlayer(arrival);
        step.emit(new DungeonEvent.StairsTaken(stairs, floor + 1, Cell.x(arrival), Cell.y(arrival)));
    }

    /** By walking distance, then reading order. It goes no further than the enemies fill, whatever the map's size. */
    private static int nearestFree(FloorDraft floor, int from) {
        Flood flood = new Flood(from, floor::isOpen);
        int found = flood.firstOnRim(floor::isFree);
        while (found == Cell.NOWHERE && flood.advance()) {
            found = flood.firstOnRim(floor::isFree);
        }
        return found;
    }
}
