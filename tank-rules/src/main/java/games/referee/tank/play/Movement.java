package games.referee.tank.play;

import games.referee.core.grid.Direction;
import games.referee.core.grid.Position;
import games.referee.tank.TankConfig;
import games.referee.tank.levels.Grid;

/** How a tank moves: along one axis, flush up to whatever is in the way, and round corners. */
public final class Movement {
    private Movement() {}

    /** Drives a tank the way that it faces, and says whether it moved at all. */
    static boolean drive(Draft draft, Body tank) {
        int free = gapToTanks(draft, tank, tank.facing, tank.speed());
        if (free == 0) {
            return false;
        }
        int distance = draft.terrain.clearance(tank, draft.config.tankSize(), tank.facing, free);
        tank.advance(tank.facing, distance);
        return distance > 0 || slide(draft, tank);
    }

    private static boolean slide(Draft draft, Body tank) {
        int shift = shiftRoundCorner(draft.terrain, draft.config, tank);
        if (shift == 0) {
            return false;
        }
        // The tank only draws back into cells that it already overlaps, so nothing but a tank can be in the way.
        Direction side = sideways(tank.facing, shift);
        int distance = gapToTanks(draft, tank, side, Math.min(Math.abs(shift), tank.speed()));
        tank.advance(side, distance);
        return distance > 0;
    }

    /** The shift that would clear the corner that a tank is flush against: negative for up or left, and 0 if none will do. */
    public static int shiftRoundCorner(Terrain terrain, TankConfig config, Body tank) {
        int size = config.tankSize();
        Position first = terrain.cellAhead(tank, size, true);
        Position second = terrain.cellAhead(tank, size, false);
        boolean firstStops = Grid.stopsTanks(terrain.grid().at(first));
        if (firstStops == Grid.stopsTanks(terrain.grid().at(second))) {
            return 0;
        }
        boolean isHorizontal = tank.facing.isHorizontal();
        int toCorner = (isHorizontal ? second.y() : second.x()) * terrain.cellSize() - (isHorizontal ? tank.y : tank.x);
        int shift = firstStops ? toCorner + size / 2 : toCorner - size / 2;
        return Math.abs(shift) <= config.cornerSlide() ? shift : 0;
    }

    /** The direction across {@code facing} in which a shift of this sign goes. */
    public static Direction sideways(Direction facing, int shift) {
        Direction rising = facing.isHorizontal() ? Direction.DOWN : Direction.RIGHT;
        return shift < 0 ? rising.opposite() : rising;
    }

    private static int gapToTanks(Draft draft, Body tank, Direction direction, int limit) {
        int size = draft.config.tankSize();
        int gap = limit;
        for (Body other : draft.tanks.along(tank, direction, limit, size)) {
            if (other.id != tank.id) {
                gap = Math.min(gap, tank.gapTo(other, direction, size));
            }
        }
        return gap;
    }
}
