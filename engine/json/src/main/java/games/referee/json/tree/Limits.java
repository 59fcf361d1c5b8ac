package games.referee.json.tree;

/** What a text may ask of its reader. A release may raise these, but never lower them. */
public final class Limits {
    /** Of a file in bytes, and of a string in characters. */
    public static final int SIZE = 100_000_000;

    public static final int DEPTH = 100;
    public static final int VALUES = 10_000_000;

    /** Of a history, with the steps that can be redone. */
    public static final int STEPS = 2_000_000;

    private Limits() {}

    public static void requireSize(long size) {
        if (size > SIZE) {
            throw new Fault("too-large", "", "is too large: the limit is " + SIZE + " bytes");
        }
    }

    public static void requireSteps(long steps) {
        if (steps > STEPS) {
            throw new Fault("too-many-steps", "history", "has " + steps + " steps: the limit is " + STEPS);
        }
    }
}
