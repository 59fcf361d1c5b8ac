package games.referee.galaxy;

/** The bounds on any config. The product of two stats fits an int with room to spare, and a hold fits its bit mask. */
final class Limits {
    static final int STAT = 1_000;
    static final int HEALTH = 1_000_000;
    static final int SLOTS = 20;

    private Limits() {}
}
