package games.referee.core.grid;

/**
 * A place on a grid. Positions sort in reading order: by row, then by column.
 *
 * @param x the column, from 0 at the left
 * @param y the row, from 0 at the top
 */
public record Position(int x, int y) implements Comparable<Position> {
    /** The neighbour in a direction. */
    public Position step(Direction direction) {
        return new Position(x + direction.dx(), y + direction.dy());
    }

    /** The square of the straight-line distance, which compares as the distance does and stays an integer. */
    public long distanceSquared(Position other) {
        long dx = (long) x - other.x;
        long dy = (long) y - other.y;
        return dx * dx + dy * dy;
    }

    @Override
    public int compareTo(Position other) {
        return y != other.y ? Integer.compare(y, other.y) : Integer.compare(x, other.x);
    }

    @Override
    public String toString() {
        return "(" + x + ", " + y + ")";
    }
}
