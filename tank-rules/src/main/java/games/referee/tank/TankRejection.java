package games.referee.tank;

import games.referee.core.Mistake;
import games.referee.core.Rejection;
import games.referee.core.Text;
import io.vavr.collection.Seq;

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

    /** {@code unknown-kind}: the config has no kind of enemy, power-up or cell with this name. */
    record UnknownKind(String kind, Seq<String> known) implements TankRejection, Mistake {
        @Override
        public String code() {
            return "unknown-kind";
        }

        @Override
        public String message() {
            return "The kind " + Text.quote(kind) + " is not one of " + known.mkString(", ") + ".";
        }
    }

    /** {@code bad-amount}: damage below 1. */
    record BadAmount(int amount) implements TankRejection, Mistake {
        @Override
        public String code() {
            return "bad-amount";
        }

        @Override
        public String message() {
            return "The damage must be at least 1, but is " + amount + ".";
        }
    }

    /** {@code off-field}: a cell beyond the edge. */
    record OffField(int x, int y, int columns, int rows) implements TankRejection {
        @Override
        public String code() {
            return "off-field";
        }

        @Override
        public String message() {
            return "The cell " + x + "," + y + " is off the field, which runs from 0,0 to " + (columns - 1) + ","
                    + (rows - 1) + ".";
        }
    }

    /** {@code cell-blocked}: an enemy or power-up where no tank can drive. */
    record CellBlocked(int x, int y, String kind) implements TankRejection {
        @Override
        public String code() {
            return "cell-blocked";
        }

        @Override
        public String message() {
            return "No tank can drive on the " + kind + " cell at " + x + "," + y + ".";
        }
    }

    /** {@code cell-taken}: a tank, a shell or a player's spawn point is in the way. */
    record CellTaken(int x, int y, String by) implements TankRejection {
        @Override
        public String code() {
            return "cell-taken";
        }

        @Override
        public String message() {
            return "The cell " + x + "," + y + " is taken by a " + by + ".";
        }
    }

    /** {@code no-tank}: damage to a cell that holds no tank's centre. */
    record NoTank(int x, int y) implements TankRejection {
        @Override
        public String code() {
            return "no-tank";
        }

        @Override
        public String message() {
            return "There is no tank in the cell " + x + "," + y + ".";
        }
    }

    /** {@code field-full}: the field holds all the enemies or power-ups that it can. */
    record FieldFull(int limit) implements TankRejection {
        @Override
        public String code() {
            return "field-full";
        }

        @Override
        public String message() {
            return "The field holds no more than " + limit + " of those.";
        }
    }
}
