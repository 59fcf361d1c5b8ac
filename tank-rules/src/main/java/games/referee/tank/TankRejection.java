package games.referee.tank;

import games.referee.core.Rejection;

/** Why an action was refused. The family may gain members. */
public sealed interface TankRejection extends Rejection {
    /** {@code game-over}: the game has ended. */
    record GameOver() implements TankRejection {
        @Override
        public String code() {
            return "game-over";
        }

        @Override
        public String message() {
            return "The game is over.";
        }
    }

    /** {@code already-paused}: a pause while paused. */
    record AlreadyPaused() implements TankRejection {
        @Override
        public String code() {
            return "already-paused";
        }

        @Override
        public String message() {
            return "The game is already paused.";
        }
    }

    /** {@code not-paused}: a resume while running. */
    record NotPaused() implements TankRejection {
        @Override
        public String code() {
            return "not-paused";
        }

        @Override
        public String message() {
            return "The game is not paused.";
        }
    }

    /** {@code no-second-player}: an input for player two in a game for one. */
    record NoSecondPlayer() implements TankRejection {
        @Override
        public String code() {
            return "no-second-player";
        }

        @Override
        public String message() {
            return "This game has one player. For two, set players to 2.";
        }
    }
}
