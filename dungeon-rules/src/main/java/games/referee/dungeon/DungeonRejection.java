package games.referee.dungeon;

import games.referee.core.Rejection;

/** Why an action was refused. While the game goes on none is, as that could tell of things out of sight. */
public sealed interface DungeonRejection extends Rejection {
    /** The game has been won or lost. Its code is {@code game-over}. */
    record GameOver() implements DungeonRejection {
        @Override
        public String code() {
            return "game-over";
        }

        @Override
        public String message() {
            return "The game is over.";
        }
    }
}
