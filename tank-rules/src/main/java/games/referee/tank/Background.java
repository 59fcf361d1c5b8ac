package games.referee.tank;

/** The ground of a level. It changes only the looks. */
public enum Background {
    /** Bare earth. */
    DIRT,
    /** A meadow. */
    GRASS,
    /** Stony ground. */
    ROCKS
}
