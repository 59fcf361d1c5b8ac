package games.referee.dungeon.play;

import games.referee.core.grid.Direction;
import games.referee.dungeon.levels.Cell;
import games.referee.dungeon.levels.Flood;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.Arrays;

/** The shortest ways to the player that stay within a range. It spreads from the player only as far as it is asked about. */
final class Trail {
    final int range;

    private final FloorDraft floor;
    private final int player;
    private final Flood flood;

    /** The cells at each number of steps from the player. */
    private final ArrayList<int[]> rims = new ArrayList<>();

    Trail(FloorDraft floor, int player, int range) {
        this.range = range;
        this.floor = floor;
        this.player = player;
        this.flood = new Flood(player, cell -> floor.isOpen(cell) && Cell.within(range, player, cell));
        rims.add(flood.rim());
    }

    /** The first of up, right, down and left that leads nearer and has no enemy in the way. */
    Option<Direction> from(int cell) {
        if (!Cell.within(range, player, cell)) {
            return Option.none();
        }
        while (!flood.hasReached(cell)) {
            if (!flood.advance()) {
                return Option.none();
            }
            rims.add(flood.rim());
        }
        int steps = Math.abs(Cell.x(cell) - Cell.x(player)) + Math.abs(Cell.y(cell) - Cell.y(player));
        while (Arrays.binarySearch(rims.get(steps), cell) < 0) {
            steps++;
        }
        int[] nearer = rims.get(steps - 1);
        return Flood.DIRECTIONS.find(
                way -> Arrays.binarySearch(nearer, Cell.step(cell, way)) >= 0 && floor.isFree(Cell.step(cell, way)));
    }
}
