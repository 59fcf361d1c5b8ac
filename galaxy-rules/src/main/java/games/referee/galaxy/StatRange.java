package games.referee.galaxy;

import games.referee.core.Require;
import games.referee.galaxy.config.Limits;

/**
 * The values that a stat is rolled from, all equally likely. The highest face gives the highest value, and a fixed stat
 * uses no die.
 *
 * @param min the lowest value, from 1
 * @param max the highest value, up to 1,000
 */
public record StatRange(int min, int max) {
    /** Checks the bounds. */
    public StatRange {
        Require.range("min", min, 1, Limits.STAT);
        Require.range("max", max, min, Limits.STAT);
    }

    /** The range of one value. */
    public static StatRange fixed(int value) {
        return new StatRange(value, value);
    }
}
