package games.referee.tank.config;

/** The bounds that keep every sum and product within an int, and the work of a tick finite. */
public final class Limits {
    public static final int PLAYERS = 2;
    public static final int CELLS_A_SIDE = 200;
    public static final int CELL_SIZE = 1_000;
    public static final int ENEMIES = 2_000;
    public static final int SHELLS = 10_000;
    public static final int POWER_UPS = 2_000;
    static final int KINDS = 100;
    public static final int LEVELS = 100;
    public static final int NAME_LENGTH = 80;
    public static final int HITS = 1_000;
    public static final int LIVES = 1_000_000;
    public static final int POINTS = 1_000_000;
    public static final int WEIGHT = 1_000_000;
    public static final int TICKS = 1_000_000;
    public static final int TICKS_PER_SECOND = 1_000;

    /** Times of contact are compared by multiplying closing speeds, and (2 × 20,000)² still fits. */
    public static final int SHELL_SPEED = 20_000;

    /** A game is drawn when its clock or its ids come this far, so that neither wraps. */
    public static final int COUNTER = 2_000_000_000;

    private Limits() {}
}
