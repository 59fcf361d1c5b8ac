package games.referee.tank.play;

import games.referee.core.grid.Direction;
import games.referee.core.grid.Position;
import games.referee.tank.TankConfig;
import games.referee.tank.levels.Grid;
import io.vavr.control.Option;

/** How a tank moves: along one axis, flush up to whatever is in the way, and round corners. */
public final class Movement {
    private Movement() {}

    /** Turns and drives a tank. With no direction it stands still, unless it is sliding over ice. */
    static void steer(Draft draft, TankBody tank, Option<Direction> direction) {
        if (direction.isDefined()) {
            tank.facing = direction.get();
            tank.slideTicks = drive(draft, tank) && isOnIce(draft, tank) ? draft.config.iceTicks() : 0;
        } else if (tank.slideTicks > 0) {
            boolean slidesOn = isOnIce(draft, tank) && drive(draft, tank) && isOnIce(draft, tank);
            tank.slideTicks = slidesOn ? tank.slideTicks - 1 : 0;
        }
    }

    private static boolean isOnIce(Draft draft, TankBody tank) {
        return tank.isAlive() && draft.terrain.grid().at(draft.terrain.cellAt(tank.x, tank.y)) == Grid.ICE;
    }

    static boolean hasRoom(Draft draft, Body tank, Direction direction) {
        return draft.terrain.clearance(tank, draft.config.tankSize(), direction, gapToTanks(draft, tank, direction, 1))
                > 0;
    }

    /** Drives a tank the way that it faces, sets off a cell that it enters, and says whether it moved at all. */
    static boolean drive(Draft draft, TankBody tank) {
        int fromX = tank.x;
        int fromY = tank.y;
        boolean moved = advance(draft, tank);
        draft.rulebook.mods().afterDrive(draft, tank, fromX, fromY);
        return moved;
    }

    private static boolean advance(Draft draft, Body tank) {
        int free = gapToTanks(draft, tank, tank.facing, tank.speed());
        if (free == 0) {
            return false;
        }
        int distance = draft.terrain.clearance(tank, draft.config.tankSize(), tank.facing, free);
        tank.advance(tank.facing, distance);
        return distance > 0 || roundCorner(draft, tank);
    }

    private static boolean roundCorner(Draft draft, Body tank) {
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
            gap = Math.min(gap, tank.gapTo(other, direction, size));
        }
        return gap;
    }
}
