package games.referee.core;

/** Checks for configs and states. Each throws {@link InvalidValueException} with the place and the cause. */
public final class Require {
    private Require() {}

    /** Gives back {@code value} if it is from {@code min} to {@code max}, both included. */
    public static int range(String path, int value, int min, int max) {
        if (value < min || value > max) {
            throw invalid(path, "from " + min + " to " + max, value);
        }
        return value;
    }

    /** Gives back {@code value} if it is from {@code min} to {@code max}, both included. */
    public static long range(String path, long value, long min, long max) {
        if (value < min || value > max) {
            throw invalid(path, "from " + min + " to " + max, value);
        }
        return value;
    }

    /** Gives back {@code value} if it is {@code min} or more. */
    public static int atLeast(String path, int value, int min) {
        if (value < min) {
            throw invalid(path, "at least " + min, value);
        }
        return value;
    }

    /** Fails with {@code reason} unless the condition holds. */
    public static void that(boolean condition, String path, String reason) {
        if (!condition) {
            throw new InvalidValueException(path, reason);
        }
    }

    private static InvalidValueException invalid(String path, String expected, long value) {
        return new InvalidValueException(path, "must be " + expected + ", but is " + value);
    }
}
