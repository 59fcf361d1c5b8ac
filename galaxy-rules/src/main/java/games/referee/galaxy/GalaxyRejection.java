package games.referee.galaxy;

import games.referee.core.Mistake;
import games.referee.core.Rejection;
import games.referee.core.Text;
import games.referee.galaxy.text.Wording;

/** Why an action was refused. More may be added, so keep a default branch. */
public sealed interface GalaxyRejection extends Rejection {
    /** The game has been won or lost. */
    record GameOver() implements GalaxyRejection {
        @Override
        public String code() {
            return "game-over";
        }

        @Override
        public String message() {
            return "The game is over.";
        }
    }

    /** The config forbids jumps. */
    record CannotJump() implements GalaxyRejection {
        @Override
        public String code() {
            return "cannot-jump";
        }

        @Override
        public String message() {
            return "This ship cannot jump.";
        }
    }

    /** The config forbids starting over. */
    record CannotRestart() implements GalaxyRejection {
        @Override
        public String code() {
            return "cannot-restart";
        }

        @Override
        public String message() {
            return "This game cannot be restarted until it is over.";
        }
    }

    /** An attack, or damage to the enemy, at home. */
    record NoEnemy() implements GalaxyRejection {
        @Override
        public String code() {
            return "no-enemy";
        }

        @Override
        public String message() {
            return "There is no enemy in Home Galaxy. Jump to another with set-galaxy.";
        }
    }

    /** An attack on a wreck, or damage to one. */
    record AlreadyWrecked() implements GalaxyRejection {
        @Override
        public String code() {
            return "already-wrecked";
        }

        @Override
        public String message() {
            return "The enemy is already a wreck.";
        }
    }

    /** A grab at home. */
    record NoWreck() implements GalaxyRejection {
        @Override
        public String code() {
            return "no-wreck";
        }

        @Override
        public String message() {
            return "There is no wreck in Home Galaxy.";
        }
    }

    /** A grab while the enemy lives. */
    record EnemyAlive() implements GalaxyRejection {
        @Override
        public String code() {
            return "enemy-alive";
        }

        @Override
        public String message() {
            return "Destroy the enemy before you take its cargo.";
        }
    }

    /** A grab from an empty wreck. */
    record NothingLeft() implements GalaxyRejection {
        @Override
        public String code() {
            return "nothing-left";
        }

        @Override
        public String message() {
            return "Nothing is left on the wreck.";
        }
    }

    /** A grab or a gift with no free slot. */
    record HoldFull() implements GalaxyRejection {
        @Override
        public String code() {
            return "hold-full";
        }

        @Override
        public String message() {
            return "Your hold is full.";
        }
    }

    /**
     * A grab of one item, when the wreck holds only the other kind.
     *
     * @param cargo what was asked for
     */
    record NotOnWreck(Cargo cargo) implements GalaxyRejection {
        @Override
        public String code() {
            return "not-on-wreck";
        }

        @Override
        public String message() {
            return "The wreck holds no " + Text.nameOf(cargo) + ".";
        }
    }

    /** A purchase away from home. */
    record NotAtHome() implements GalaxyRejection {
        @Override
        public String code() {
            return "not-at-home";
        }

        @Override
        public String message() {
            return "You can buy only in Home Galaxy.";
        }
    }

    /**
     * A purchase with too few crystals.
     *
     * @param price how many it takes
     */
    record NoCrystal(int price) implements GalaxyRejection {
        @Override
        public String code() {
            return "no-crystal";
        }

        @Override
        public String message() {
            return "You need " + Wording.count(price, Cargo.CRYSTAL) + " to buy that.";
        }
    }

    /**
     * A purchase of a stat that can rise no further.
     *
     * @param ware strength or armor
     * @param cap its highest value
     */
    record AtCap(Ware ware, int cap) implements GalaxyRejection {
        @Override
        public String code() {
            return "at-cap";
        }

        @Override
        public String message() {
            return "Your " + Text.nameOf(ware) + " is already at its cap of " + cap + ".";
        }
    }

    /** A repair with no reactor in the hold. */
    record NoReactor() implements GalaxyRejection {
        @Override
        public String code() {
            return "no-reactor";
        }

        @Override
        public String message() {
            return "You have no reactor.";
        }
    }

    /** A repair at full health. */
    record FullHealth() implements GalaxyRejection {
        @Override
        public String code() {
            return "full-health";
        }

        @Override
        public String message() {
            return "Your ship is at full health.";
        }
    }

    /**
     * A host takes an item that the ship does not have.
     *
     * @param cargo what was asked for
     */
    record NotInHold(Cargo cargo) implements GalaxyRejection {
        @Override
        public String code() {
            return "not-in-hold";
        }

        @Override
        public String message() {
            return "Your hold has no " + Text.nameOf(cargo) + ".";
        }
    }

    /**
     * Damage or a repair of less than 0.
     *
     * @param amount what was asked for
     */
    record BadAmount(int amount) implements GalaxyRejection, Mistake {
        @Override
        public String code() {
            return "bad-amount";
        }

        @Override
        public String message() {
            return "The amount must be 0 or more, but is " + amount + ".";
        }
    }
}
