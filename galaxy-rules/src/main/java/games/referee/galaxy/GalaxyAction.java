package games.referee.galaxy;

import games.referee.core.HostAction;
import java.util.Objects;

/** What the player can do, and what a {@linkplain HostAction host} can. More may be added, so keep a default branch. */
public sealed interface GalaxyAction {
    /**
     * Jumps, even in mid-fight, and leaves the enemy or wreck behind. A jump to the present galaxy is a new visit.
     *
     * @param galaxy where to
     */
    record Jump(Galaxy galaxy) implements GalaxyAction {
        /** Refuses null. */
        public Jump {
            Objects.requireNonNull(galaxy, "galaxy");
        }
    }

    /** Fires at the enemy, which fires back if it survives. */
    record Attack() implements GalaxyAction {}

    /** Takes as much of a wreck's cargo as fits, in hold order. */
    record Grab() implements GalaxyAction {}

    /**
     * Takes one item from a wreck.
     *
     * @param cargo its kind
     */
    record GrabOne(Cargo cargo) implements GalaxyAction {
        /** Refuses null. */
        public GrabOne {
            Objects.requireNonNull(cargo, "cargo");
        }
    }

    /**
     * Spends a crystal at home.
     *
     * @param ware what on
     */
    record Buy(Ware ware) implements GalaxyAction {
        /** Refuses null. */
        public Buy {
            Objects.requireNonNull(ware, "ware");
        }
    }

    /** Spends a reactor on health, anywhere. It draws no fire. */
    record ApplyReactor() implements GalaxyAction {}

    /** Starts over with the first ship. */
    record Restart() implements GalaxyAction {}

    /**
     * Takes health from a ship, whatever its armor, and may destroy it.
     *
     * @param target whose
     * @param amount how much, from 0
     */
    record Damage(Target target, int amount) implements GalaxyAction, HostAction {
        /** Refuses null. */
        public Damage {
            Objects.requireNonNull(target, "target");
        }
    }

    /**
     * Repairs the player's ship, up to the cap. It is written {@code repair N}.
     *
     * @param amount how much, from 0
     */
    record Heal(int amount) implements GalaxyAction, HostAction {}

    /**
     * Puts an item in a free slot of the hold.
     *
     * @param cargo its kind
     */
    record Give(Cargo cargo) implements GalaxyAction, HostAction {
        /** Refuses null. */
        public Give {
            Objects.requireNonNull(cargo, "cargo");
        }
    }

    /**
     * Takes an item out of the hold.
     *
     * @param cargo its kind
     */
    record Take(Cargo cargo) implements GalaxyAction, HostAction {
        /** Refuses null. */
        public Take {
            Objects.requireNonNull(cargo, "cargo");
        }
    }

    /**
     * Sets a stat of the player's ship.
     *
     * @param stat which
     * @param value its new value, which stops at 1 and at the cap
     */
    record SetStat(Stat stat, int value) implements GalaxyAction, HostAction {
        /** Refuses null. */
        public SetStat {
            Objects.requireNonNull(stat, "stat");
        }
    }

    /**
     * Ends the game as it stands.
     *
     * @param won whether the player wins
     */
    record End(boolean won) implements GalaxyAction, HostAction {}
}
