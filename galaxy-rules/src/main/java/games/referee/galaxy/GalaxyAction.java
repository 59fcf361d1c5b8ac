package games.referee.galaxy;

import java.util.Objects;

/** What the player can do. More may be added, so keep a default branch. */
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
}
