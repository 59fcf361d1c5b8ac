package games.referee.galaxy.config;

/** The bounds on any config. The product of two stats fits an int with room to spare. */
public final class Limits {
    public static final int STAT = 1_000;
    public static final int HEALTH = 1_000_000;
    public static final int SLOTS = 20;

    private Limits() {}
}
