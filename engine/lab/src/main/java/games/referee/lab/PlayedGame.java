package games.referee.lab;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One game of a simulation. {@code Match.start(rules, seed).playOut(bot, seed, actions)} plays it again. */
public final class PlayedGame {
    private final long index;
    private final long seed;
    private final int actions;

    PlayedGame(long index, long seed, int actions) {
        this.index = index;
        this.seed = seed;
        this.actions = actions;
    }

    /** Its number in the simulation, from 0. */
    public long index() {
        return index;
    }

    /** Its own seed. */
    public long seed() {
        return seed;
    }

    /** How many actions were taken in it. */
    public int actions() {
        return actions;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PlayedGame that && index == that.index && seed == that.seed && actions == that.actions;
    }

    @Override
    public int hashCode() {
        return Objects.hash(index, seed, actions);
    }

    @Override
    public String toString() {
        return "game " + index + " (seed " + seed + ", " + actions + " actions)";
    }
}
