package games.referee.zombicide;

import games.referee.core.Require;

/**
 * A point on the XP track. Reaching it raises a survivor to its level, unless they are there already or higher, and
 * unlocks one skill of that level, if any is left.
 *
 * @param xp the XP that reaches it, at least 1
 * @param level Yellow or above
 */
public record Mark(int xp, Level level) {
    /** Checks the mark. */
    public Mark {
        Require.atLeast("xp", xp, 1);
        Require.that(level != null && level != Level.BLUE, "level", "must be yellow, orange or red");
    }
}
