package games.referee.tank;

import games.referee.core.grid.Direction;
import games.referee.core.grid.Position;

/** How a tank moves: along one axis, flush up to whatever is in the way, and round corners. */
final class Driving {
    private Driving() {}

    /** Drives a tank the way that it faces, and says whether it moved at all. */
    static boolean drive(Battle battle, Body tank) {
        int free = gapToTanks(battle, tank, tank.facing, tank.speed());
        if (free == 0) {
            return false;
        }
        int distance = battle.terrain.clearance(tank, battle.config.tankSize(), tank.facing, free);
        tank.advance(tank.facing, distance);
        return distance > 0 || slide(battle, tank);
    }

    private static boolean slide(Battle battle, Body tank) {
        int shift = shiftRoundCorner(battle.terrain, battle.config, tank);
        if (shift == 0) {
            return false;
        }
        // The tank only draws back into cells that it already overlaps, so nothing but a tank can be in the way.
        Direction side = sideways(tank.facing, shift);
        int distance = gapToTanks(battle, tank, side, Math.min(Math.abs(shift), tank.speed()));
        tank.advance(side, distance);
        return distance > 0;
    }

    /** The shift that would clear the corner that a tank is flush against: negative for up or left, and 0 if none will do. */
    static int shiftRoundCorner(Terrain terrain, TankConfig config, Body tank) {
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
    static Direction sideways(Direction facing, int shift) {
        Direction rising = facing.isHorizontal() ? Direction.DOWN : Direction.RIGHT;
        return shift < 0 ? rising.opposite() : rising;
    }

    private static int gapToTanks(Battle battle, Body tank, Direction direction, int limit) {
        int size = battle.config.tankSize();
        int gap = limit;
        Neighbours tanks = battle.tanks;
        for (Body other = tanks.firstAlong(tank, direction, limit, size); other != null; other = tanks.next()) {
            if (other.id != tank.id) {
                gap = Math.min(gap, tank.gapTo(other, direction, size));
            }
        }
        return gap;
    }
}
