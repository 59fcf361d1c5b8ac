package games.referee.json;

/** What a text may ask of its reader. A release may raise these, but never lower them. */
final class Limits {
    /** Of a file in bytes, and of a string in characters. */
    static final int SIZE = 100_000_000;

    static final int DEPTH = 100;
    static final int VALUES = 10_000_000;

    /** Of a history, with the steps that can be redone. */
    static final int STEPS = 2_000_000;

    private Limits() {}

    static void requireSize(long size) {
        if (size > SIZE) {
            throw new JsonException("too-large", "", "is too large: the limit is " + SIZE + " bytes");
        }
    }

    static void requireSteps(long steps) {
        if (steps > STEPS) {
            throw new JsonException("too-many-steps", "history", "has " + steps + " steps: the limit is " + STEPS);
        }
    }
}
