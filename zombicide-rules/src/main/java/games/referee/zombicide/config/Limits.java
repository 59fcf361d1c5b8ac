package games.referee.zombicide.config;

/** The bounds on a config, which keep every sum within an int and the work of every step small. */
public final class Limits {
    public static final int STAT = 100;
    public static final int BONUS = 10;

    /** The most that a host can wound, heal or award at once, and the most actions that a survivor can save up. */
    public static final int AMOUNT = 1_000_000;

    static final int SURVIVORS = 200;
    static final int ZOMBIES = 1_000;
    static final int KINDS = 64;
    static final long END_OF_YEAR_9999 = 253_402_300_799_999L;

    private Limits() {}
}
