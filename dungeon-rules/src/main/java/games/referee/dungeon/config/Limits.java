package games.referee.dungeon.config;

/** The bounds on a config's numbers, and on what play makes of them. A level's are in the {@code levels} package. */
public final class Limits {
    /** For HP, and for what one item gives. */
    public static final int MAX_AMOUNT = 1_000_000;

    public static final int MAX_GOLD = 1_000_000_000;
    public static final int MAX_SPAWNED = 1_000_000_000;
    static final int MAX_PER_FLOOR = 1_000;
    static final int MAX_GENERATED_SIDE = 200;
    static final int MAX_SIGHT = 100;
    static final int MAX_RANGE = 3_000;
    static final int MAX_KINDS = 100;
    static final int MAX_NAME_LENGTH = 40;

    private Limits() {}
}
