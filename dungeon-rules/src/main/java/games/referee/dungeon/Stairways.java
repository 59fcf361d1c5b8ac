package games.referee.dungeon;

/** Going from floor to floor. */
final class Stairways {
    private Stairways() {}

    /** Takes the stairs that the player has just stepped on, and says whether there were any that lead somewhere. */
    static boolean take(Turn turn) {
        char glyph = turn.floor.plan.glyphAt(turn.player);
        if (glyph == Glyphs.DOWN && turn.dungeon.isLast(turn.floorIndex)) {
            turn.win();
        } else if (glyph == Glyphs.DOWN) {
            climb(turn, StairsKind.DOWN, turn.floorIndex + 1);
        } else if (glyph == Glyphs.UP && turn.floorIndex > 0) {
            climb(turn, StairsKind.UP, turn.floorIndex - 1);
        } else {
            return false;
        }
        return true;
    }

    private static void climb(Turn turn, StairsKind stairs, int floorIndex) {
        LiveFloor next = turn.open(floorIndex);
        int arrival = nearestFree(next, next.plan.arrivalBy(stairs));
        if (arrival == Cell.NOWHERE) {
            turn.step.emit(new DungeonEvent.StairsBlocked(stairs));
            return;
        }
        turn.changeFloor(floorIndex, next);
        turn.placePlayer(arrival);
        turn.step.emit(new DungeonEvent.StairsTaken(stairs, floorIndex + 1, Cell.x(arrival), Cell.y(arrival)));
    }

    /** By walking distance, then reading order. It goes no further than the enemies fill, whatever the map's size. */
    private static int nearestFree(LiveFloor floor, int from) {
        Flood flood = new Flood(from, floor.plan::isOpen);
        int found = flood.firstOnRim(floor::isFree);
        while (found == Cell.NOWHERE && flood.advance()) {
            found = flood.firstOnRim(floor::isFree);
        }
        return found;
    }
}
