package games.referee.core.grid;

/** The four ways along a grid, clockwise from up. y grows downward. */
public enum Direction {
    /** Toward smaller y. */
    UP(0, -1),
    /** Toward larger x. */
    RIGHT(1, 0),
    /** Toward larger y. */
    DOWN(0, 1),
    /** Toward smaller x. */
    LEFT(-1, 0);

    private final int dx;
    private final int dy;

    Direction(int dx, int dy) {
        this.dx = dx;
        this.dy = dy;
    }

    /** What one step adds to x. */
    public int dx() {
        return dx;
    }

    /** What one step adds to y. */
    public int dy() {
        return dy;
    }

    /** Whether it is left or right. */
    public boolean isHorizontal() {
        return dx != 0;
    }

    /** The way back. */
    public Direction opposite() {
        return switch (this) {
            case UP -> DOWN;
            case RIGHT -> LEFT;
            case DOWN -> UP;
            case LEFT -> RIGHT;
        };
    }
}
