package games.referee.zombicide;

import games.referee.core.HostAction;
import io.vavr.control.Option;

/**
 * What survivors and the host can do. A survivor's name matches whatever its case or encoding; zombies, items, skills and zones go by
 * their ids. Host actions are accepted but never listed as legal. The family may gain members.
 */
public sealed interface ZombicideAction {
    /** An action by a survivor, or a host's action on one. */
    sealed interface OfSurvivor extends ZombicideAction {
        /** The survivor's name. */
        String survivor();
    }

    /** Hits a zombie, such as {@code z1}, with a weapon in hand or with none. */
    record Attack(String survivor, String zombie, Option<String> weapon) implements OfSurvivor {
        /** An unarmed attack. */
        public Attack(String survivor, String zombie) {
            this(survivor, zombie, Option.none());
        }

        /** An attack with a weapon. */
        public Attack(String survivor, String zombie, String weapon) {
            this(survivor, zombie, Option.some(weapon));
        }
    }

    /** Walks to a neighbouring zone. */
    record Move(String survivor, String zone) implements OfSurvivor {}

    /** Finds a random item. */
    record Search(String survivor) implements OfSurvivor {}

    /** Uses up an item for its effect. */
    record Use(String survivor, String item) implements OfSurvivor {}

    /** Takes an item from the reserve into a free hand. */
    record Equip(String survivor, String item) implements OfSurvivor {}

    /** Takes {@code item} from the reserve into the hand that holds {@code held}, which goes to the reserve. */
    record Swap(String survivor, String item, String held) implements OfSurvivor {}

    /** Puts an item from a hand into the reserve. */
    record Stow(String survivor, String item) implements OfSurvivor {}

    /** Throws an item away. */
    record Discard(String survivor, String item) implements OfSurvivor {}

    /** Settles an owed choice of skill. */
    record Choose(String survivor, String skill) implements OfSurvivor {}

    /** Lets the zombies act and arrive, and begins the next round. */
    record EndRound() implements ZombicideAction {}

    /** Host action: adds a survivor. */
    record Join(String name) implements ZombicideAction, HostAction {}

    /** Host action: hands a survivor an item. */
    record Give(String survivor, String item) implements OfSurvivor, HostAction {}

    /** Host action: gives wounds. It does nothing to the dead. */
    record Wound(String survivor, int amount) implements OfSurvivor, HostAction {}

    /** Host action: heals wounds. It does nothing to the unhurt. */
    record Heal(String survivor, int amount) implements OfSurvivor, HostAction {}

    /** Host action: gives XP. */
    record Award(String survivor, int amount) implements OfSurvivor, HostAction {}

    /** Host action: takes one of a survivor's actions, for something that these rules do not know. */
    record Spend(String survivor) implements OfSurvivor, HostAction {}

    /** Host action: gives a survivor any skill of the config, whatever their XP. It uses up no mark. */
    record Grant(String survivor, String skill) implements OfSurvivor, HostAction {}

    /** Host action: brings a zombie into any zone. Its kind is {@code walker}, or one of the config's. */
    record Spawn(String kind, String zone) implements ZombicideAction, HostAction {}

    /** Host action: takes a zombie off the board, with no kill and no XP. */
    record Remove(String zombie) implements ZombicideAction, HostAction {}

    /** Host action: gives a zombie 1 wound or more. The living survivor named {@code by}, if any, has the kill and its XP. */
    record Damage(String zombie, int amount, Option<String> by) implements ZombicideAction, HostAction {
        /** Wounds that are nobody's. */
        public Damage(String zombie, int amount) {
            this(zombie, amount, Option.none());
        }

        /** Wounds that are a survivor's. */
        public Damage(String zombie, int amount, String by) {
            this(zombie, amount, Option.some(by));
        }
    }

    /** Host action: ends the game. */
    record End(boolean won) implements ZombicideAction, HostAction {}
}
