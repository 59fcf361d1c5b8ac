package games.referee.dungeon;

import games.referee.core.Mistake;
import games.referee.core.Rejection;
import games.referee.core.Text;
import io.vavr.collection.Seq;

/** Why an action was refused. While the game goes on only the host's are, as that could tell of things out of sight. */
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

    /** The config has no such kind of enemy, item or cell. Its code is {@code unknown-kind}. */
    record UnknownKind(String kind, Seq<String> known) implements DungeonRejection, Mistake {
        @Override
        public String code() {
            return "unknown-kind";
        }

        @Override
        public String message() {
            return "The kind " + Text.quote(kind) + " is not one of " + known.mkString(", ") + "."
                    + Text.didYouMean(kind, known);
        }
    }

    /** Damage or healing is less than 1. Its code is {@code bad-amount}. */
    record BadAmount(int amount) implements DungeonRejection, Mistake {
        @Override
        public String code() {
            return "bad-amount";
        }

        @Override
        public String message() {
            return "The amount must be at least 1, but is " + amount + ".";
        }
    }

    /** The cell is not on the player's floor. Its code is {@code off-map}. */
    record OffMap(int x, int y, int width, int height) implements DungeonRejection {
        @Override
        public String code() {
            return "off-map";
        }

        @Override
        public String message() {
            return "The cell " + x + "," + y + " is off the map, which runs from 0,0 to " + (width - 1) + ","
                    + (height - 1) + ".";
        }
    }

    /** The cell is solid. Its code is {@code cell-blocked}. */
    record CellBlocked(int x, int y, String kind) implements DungeonRejection {
        @Override
        public String code() {
            return "cell-blocked";
        }

        @Override
        public String message() {
            return "The cell " + x + "," + y + " is blocked by the " + kind + " there.";
        }
    }

    /** A creature or an item is in the way. Its code is {@code cell-taken}. */
    record CellTaken(int x, int y, String by) implements DungeonRejection {
        @Override
        public String code() {
            return "cell-taken";
        }

        @Override
        public String message() {
            return "The cell " + x + "," + y + " is taken by the " + by + " there.";
        }
    }

    /** The cell has nothing for the action to work on. Its code is {@code nothing-there}. */
    record NothingThere(int x, int y, String wanted) implements DungeonRejection {
        @Override
        public String code() {
            return "nothing-there";
        }

        @Override
        public String message() {
            return "There is no " + wanted + " in the cell " + x + "," + y + ".";
        }
    }

    /** The floor has 100,000 enemies, or the game has spawned 1,000,000,000. Its code is {@code too-many-enemies}. */
    record TooManyEnemies() implements DungeonRejection {
        @Override
        public String code() {
            return "too-many-enemies";
        }

        @Override
        public String message() {
            return "There can be no more enemies: a floor holds 100,000, and a game spawns 1,000,000,000.";
        }
    }
}
