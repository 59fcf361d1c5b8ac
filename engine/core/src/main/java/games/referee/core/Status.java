package games.referee.core;

import org.jspecify.annotations.Nullable;

/**
 * Whose move it is, or how the game ended. Sides count from 0. A solo or co-operative game has only side 0.
 */
public final class Status {
    /** The ways that a game can stand. */
    public enum Kind {
        /** A side is to move. */
        ONGOING,
        /** A side has won. */
        WON,
        /** The game itself has beaten the players. */
        LOST,
        /** Nobody won. */
        DRAWN,
        /** The players gave up. */
        ABANDONED
    }

    /** Side 0 is to move. */
    public static final Status ONGOING = new Status(Kind.ONGOING, 0);

    /** Side 0 has won. */
    public static final Status WON = new Status(Kind.WON, 0);

    /** The game itself has beaten the players. Where one side beats another, use {@link #wonBy}. */
    public static final Status LOST = new Status(Kind.LOST, 0);

    /** Nobody won. */
    public static final Status DRAWN = new Status(Kind.DRAWN, 0);

    /** The players gave up. */
    public static final Status ABANDONED = new Status(Kind.ABANDONED, 0);

    private static final Status SECOND_TO_MOVE = new Status(Kind.ONGOING, 1);

    private final Kind kind;
    private final int side;

    private Status(Kind kind, int side) {
        this.kind = kind;
        this.side = Require.atLeast("side", side, 0);
    }

    /** The given side is to move. */
    public static Status turnOf(int side) {
        return switch (side) {
            case 0 -> ONGOING;
            case 1 -> SECOND_TO_MOVE;
            default -> new Status(Kind.ONGOING, side);
        };
    }

    /** The given side has won. */
    public static Status wonBy(int side) {
        return side == 0 ? WON : new Status(Kind.WON, side);
    }

    /** How the game stands. */
    public Kind kind() {
        return kind;
    }

    /** The side to move, or the winner. For any other ending it is 0. */
    public int side() {
        return side;
    }

    /** Whether the game has ended, in any way. */
    public boolean isOver() {
        return kind != Kind.ONGOING;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Status that && kind == that.kind && side == that.side;
    }

    @Override
    public int hashCode() {
        return 31 * side + kind.name().hashCode();
    }

    @Override
    public String toString() {
        return Text.nameOf(kind) + (side == 0 ? "" : " (side " + side + ")");
    }
}
