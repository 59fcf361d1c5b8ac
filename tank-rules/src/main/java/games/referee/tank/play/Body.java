package games.referee.tank.play;

import games.referee.core.grid.Direction;
import games.referee.core.grid.Position;
import games.referee.tank.config.Limits;
import org.jspecify.annotations.Nullable;

/**
 * A square that moves. Bodies are mutable, but only a {@link Draft} changes them, and only its own copies: once they are
 * in a {@link World} they never change again. Keeping immutable values there in their place
 * makes a tick about 40% slower.
 */
public abstract class Body {
    public final int id;
    public int x;
    public int y;
    public Direction facing;

    /** The link of the {@link Neighbours} list that this body is in. */
    @Nullable
    Body nextNeighbour;

    Body(int id, int x, int y, Direction facing) {
        this.id = id;
        this.x = x;
        this.y = y;
        this.facing = facing;
    }

    public static boolean isPlayer(int id) {
        return id <= Limits.PLAYERS;
    }

    /** How far it moves in a tick. */
    public abstract int speed();

    /** Whether it is still on the field. */
    public abstract boolean isAlive();

    public final void advance(Direction direction, int distance) {
        x += direction.dx() * distance;
        y += direction.dy() * distance;
    }

    /** Whether its centre is less than {@code reach} from the point on both axes. */
    final boolean isWithin(int reach, int pointX, int pointY) {
        return Math.abs(x - pointX) < reach && Math.abs(y - pointY) < reach;
    }

    /** Whether a square of this side round its centre overlaps the cell. */
    final boolean overlaps(int size, Terrain terrain, Position cell) {
        return isWithin((size + terrain.cellSize()) / 2, terrain.centreOf(cell.x()), terrain.centreOf(cell.y()));
    }

    /** How far the other's centre is ahead of this one's; below 0 if it is behind. */
    public final int distanceAhead(Body other, Direction direction) {
        return (other.x - x) * direction.dx() + (other.y - y) * direction.dy();
    }

    /**
     * How far this can go before it starts to overlap the other: 0 if it already does, and the largest int if it never will.
     *
     * @param reach half the sum of their sides
     */
    public final int gapTo(Body other, Direction direction, int reach) {
        int ahead = distanceAhead(other, direction);
        int aside = direction.isHorizontal() ? other.y - y : other.x - x;
        return Math.abs(aside) < reach && ahead > -reach ? Math.max(0, ahead - reach) : Integer.MAX_VALUE;
    }
}
