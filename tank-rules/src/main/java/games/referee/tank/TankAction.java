package games.referee.tank;

import games.referee.core.HostAction;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What the players and the host can do. A host action's {@code x} and {@code y} are a column and a row, from 0.
 * The family may gain members.
 */
public sealed interface TankAction {
    /**
     * Lets one tick pass. While the game is paused it is accepted, and changes nothing.
     *
     * @param first player one's input
     * @param second player two's input, which is idle in a game for one
     */
    record Tick(TankInput first, TankInput second) implements TankAction {
        /** Refuses a null input. */
        public Tick {
            Objects.requireNonNull(first, "first");
            Objects.requireNonNull(second, "second");
        }

        /** A tick with an input for player one alone. */
        public Tick(TankInput first) {
            this(first, TankInput.IDLE);
        }

        /** Joining two seats' moves compares a hundred ticks, and a record's own nested test was half of a rollback. */
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Tick that && isSame(first, that.first) && isSame(second, that.second);
        }

        private static boolean isSame(TankInput one, TankInput other) {
            return one.fire() == other.fire()
                    && one.direction().getOrNull() == other.direction().getOrNull();
        }

        @Override
        public int hashCode() {
            return 31 * first.hashCode() + second.hashCode();
        }
    }

    /** Stops the clock. */
    record Pause() implements TankAction {}

    /** Starts the clock again. */
    record Resume() implements TankAction {}

    /** Ends the game as abandoned. */
    record Quit() implements TankAction {}

    /** The host puts an enemy in the middle of a cell, facing down. */
    record Spawn(String kind, int x, int y) implements TankAction, HostAction {
        /** Refuses a null kind. */
        public Spawn {
            Objects.requireNonNull(kind, "kind");
        }
    }

    /** The host deals so many hits to each tank whose centre is in a cell. A shield absorbs them all. */
    record Damage(int x, int y, int amount) implements TankAction, HostAction {}

    /** The host lays a power-up in the middle of a cell: one of the game's, such as {@code star}, or a mod's. */
    record Drop(String kind, int x, int y) implements TankAction, HostAction {
        /** Refuses a null kind. */
        public Drop {
            Objects.requireNonNull(kind, "kind");
        }
    }

    /** The host changes a cell to a kind that a legend could name, other than a spawn point. */
    record SetCell(int x, int y, String kind) implements TankAction, HostAction {
        /** Refuses a null kind. */
        public SetCell {
            Objects.requireNonNull(kind, "kind");
        }
    }

    /** The host ends the game. In versus it is won or lost by player one. */
    record End(boolean won) implements TankAction, HostAction {}
}
