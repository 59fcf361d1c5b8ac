package games.referee.tank;

import java.util.Objects;

/** What the players can do. The family may gain members. */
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
    }

    /** Stops the clock. */
    record Pause() implements TankAction {}

    /** Starts the clock again. */
    record Resume() implements TankAction {}

    /** Ends the game as abandoned. */
    record Quit() implements TankAction {}
}
