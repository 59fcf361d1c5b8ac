package games.referee.pig;

import games.referee.core.Require;

/** The score that wins. */
public record PigConfig(int goal) {
    public PigConfig {
        Require.range("goal", goal, 1, 10_000);
    }
}
