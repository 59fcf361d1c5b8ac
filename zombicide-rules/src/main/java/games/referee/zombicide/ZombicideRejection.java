package games.referee.zombicide;

import games.referee.core.Mistake;
import games.referee.core.Rejection;
import games.referee.core.Text;
import games.referee.zombicide.config.Names;
import games.referee.zombicide.config.Spelling;
import games.referee.zombicide.text.Words;
import io.vavr.collection.Seq;

/** Why an action was refused. The family may gain members. */
public sealed interface ZombicideRejection extends Rejection {
    /** What is wrong with a name. */
    enum NameFault {
        /** It has nothing to show. */
        BLANK,
        /** It has more than 60 characters. */
        TOO_LONG,
        /** It holds a control character, a double quote, a comma or a semicolon. */
        FORBIDDEN_CHARACTER
    }

    /** The game has ended. */
    record GameOver() implements ZombicideRejection {
        @Override
        public String code() {
            return "game-over";
        }

        @Override
        public String message() {
            return "The game is over.";
        }
    }

    /** A new survivor's name breaks the rules for names. */
    record BadName(String name, NameFault fault) implements ZombicideRejection, Mistake {
        @Override
        public String code() {
            return "bad-name";
        }

        @Override
        public String message() {
            return Text.quote(name) + " will not do as a name: it " + Names.explain(fault) + ".";
        }
    }

    /** A survivor, living or dead, already has that name, or one that looks the same. */
    record DuplicateName(String name) implements ZombicideRejection {
        @Override
        public String code() {
            return "duplicate-name";
        }

        @Override
        public String message() {
            return "There is already a survivor called " + Text.quote(name) + ".";
        }
    }

    /** The game has all the survivors that its config allows. */
    record TooManySurvivors(int limit) implements ZombicideRejection {
        @Override
        public String code() {
            return "too-many-survivors";
        }

        @Override
        public String message() {
            return "The game has room for only " + Words.count(limit, "survivor") + ", the dead included.";
        }
    }

    /** Nobody has that name. */
    record UnknownSurvivor(String name, Seq<String> known) implements ZombicideRejection {
        @Override
        public String code() {
            return "unknown-survivor";
        }

        @Override
        public String message() {
            boolean isFirstWord = known.exists(full -> Spelling.look(full).startsWith(Spelling.look(name) + " "));
            return Words.unknown("survivor", name, known) + (isFirstWord ? Words.QUOTE_NAMES : "");
        }
    }

    /** No zombie in the game has that id. */
    record UnknownZombie(String zombie, Seq<String> known) implements ZombicideRejection {
        @Override
        public String code() {
            return "unknown-zombie";
        }

        @Override
        public String message() {
            return "There is no zombie " + Text.quote(zombie) + "." + Words.choices("zombie", known);
        }
    }

    /** The config has no such item. */
    record UnknownItem(String item, Seq<String> known) implements ZombicideRejection, Mistake {
        @Override
        public String code() {
            return "unknown-item";
        }

        @Override
        public String message() {
            return Words.unknown("item", item, known);
        }
    }

    /** The config has no such skill. */
    record UnknownSkill(String skill, Seq<String> known) implements ZombicideRejection, Mistake {
        @Override
        public String code() {
            return "unknown-skill";
        }

        @Override
        public String message() {
            return Words.unknown("skill", skill, known);
        }
    }

    /** The config has no such zone. */
    record UnknownZone(String zone, Seq<String> known) implements ZombicideRejection, Mistake {
        @Override
        public String code() {
            return "unknown-zone";
        }

        @Override
        public String message() {
            return Words.unknown("zone", zone, known);
        }
    }

    /** The config has no such kind of zombie. */
    record UnknownKind(String kind, Seq<String> known) implements ZombicideRejection, Mistake {
        @Override
        public String code() {
            return "unknown-kind";
        }

        @Override
        public String message() {
            return Words.unknown("kind", kind, known);
        }
    }

    /** The board has all the zombies that the config allows, or their ids have run out. */
    record TooManyZombies(int limit) implements ZombicideRejection {
        @Override
        public String code() {
            return "too-many-zombies";
        }

        @Override
        public String message() {
            return "The game has room for only " + Words.count(limit, "zombie") + ".";
        }
    }

    /** The survivor is dead. */
    record SurvivorDead(String survivor) implements ZombicideRejection {
        @Override
        public String code() {
            return "survivor-dead";
        }

        @Override
        public String message() {
            return survivor + " is dead.";
        }
    }

    /** The survivor has too few actions left. */
    record NoActionsLeft(String survivor) implements ZombicideRejection {
        @Override
        public String code() {
            return "no-actions-left";
        }

        @Override
        public String message() {
            return survivor + " has no actions left for that this round.";
        }
    }

    /** A survivor owes a discard. */
    record MustDiscard(String survivor, int count) implements ZombicideRejection {
        @Override
        public String code() {
            return "discard-owed";
        }

        @Override
        public String message() {
            return survivor + " must first discard " + Words.count(count, "item") + ".";
        }
    }

    /** A survivor owes a choice of skill. */
    record MustChoose(String survivor, Seq<String> options) implements ZombicideRejection {
        @Override
        public String code() {
            return "choice-owed";
        }

        @Override
        public String message() {
            return survivor + " must first choose a skill: " + Words.oneOf(options) + ".";
        }
    }

    /** The survivor does not carry the item. */
    record MissingItem(String survivor, String item) implements ZombicideRejection {
        @Override
        public String code() {
            return "missing-item";
        }

        @Override
        public String message() {
            return survivor + " has no " + item + ".";
        }
    }

    /** The weapon is carried, but not in hand. */
    record WeaponInReserve(String survivor, String item) implements ZombicideRejection {
        @Override
        public String code() {
            return "weapon-in-reserve";
        }

        @Override
        public String message() {
            return survivor + " has the " + item + " in reserve: equip it first, which is free.";
        }
    }

    /** The item wounds nothing. */
    record NotAWeapon(String item) implements ZombicideRejection {
        @Override
        public String code() {
            return "not-a-weapon";
        }

        @Override
        public String message() {
            return "The " + item + " is not a weapon.";
        }
    }

    /** The item has no effect to use it up for. */
    record NotUsable(String item) implements ZombicideRejection {
        @Override
        public String code() {
            return "not-usable";
        }

        @Override
        public String message() {
            return "The " + item + " cannot be used up for anything.";
        }
    }

    /** A healing item has nothing to heal. */
    record NotWounded(String survivor) implements ZombicideRejection {
        @Override
        public String code() {
            return "not-wounded";
        }

        @Override
        public String message() {
            return survivor + " has no wounds to heal.";
        }
    }

    /** The survivor can carry no more. */
    record InventoryFull(String survivor, int capacity) implements ZombicideRejection {
        @Override
        public String code() {
            return "inventory-full";
        }

        @Override
        public String message() {
            return survivor + " can carry no more than " + Words.count(capacity, "item") + ".";
        }
    }

    /** The survivor has no free hand. */
    record HandsFull(String survivor, Seq<String> held) implements ZombicideRejection {
        @Override
        public String code() {
            return "hands-full";
        }

        @Override
        public String message() {
            return survivor + " has no free hand: add 'for ITEM' to swap with " + Words.oneOf(held.distinct()) + ".";
        }
    }

    /** The item to equip is in hand already. */
    record AlreadyInHand(String survivor, String item) implements ZombicideRejection {
        @Override
        public String code() {
            return "already-in-hand";
        }

        @Override
        public String message() {
            return survivor + " already has the " + item + " in hand.";
        }
    }

    /** The item to put away is in the reserve already. */
    record NotInHand(String survivor, String item) implements ZombicideRejection {
        @Override
        public String code() {
            return "not-in-hand";
        }

        @Override
        public String message() {
            return survivor + " has the " + item + " in reserve, not in hand.";
        }
    }

    /** The survivor has no search left this round. */
    record AlreadySearched(String survivor) implements ZombicideRejection {
        @Override
        public String code() {
            return "already-searched";
        }

        @Override
        public String message() {
            return survivor + " cannot search again this round.";
        }
    }

    /** The config lets no search find anything. */
    record NothingToFind() implements ZombicideRejection {
        @Override
        public String code() {
            return "nothing-to-find";
        }

        @Override
        public String message() {
            return "There is nothing to find in this game.";
        }
    }

    /** The attack does not reach the zombie's zone. */
    record OutOfRange(String survivor, String zombie) implements ZombicideRejection {
        @Override
        public String code() {
            return "out-of-range";
        }

        @Override
        public String message() {
            return survivor + " cannot reach " + zombie + " from there with that attack.";
        }
    }

    /** The zone is not one step away. */
    record NotANeighbour(String from, String to, Seq<String> neighbours) implements ZombicideRejection {
        @Override
        public String code() {
            return "not-a-neighbour";
        }

        @Override
        public String message() {
            return "There is no step from " + from + " to " + to + "." + Words.choices("neighbour", neighbours);
        }
    }

    /** The survivor has no skill to choose. */
    record NoChoiceOwed(String survivor) implements ZombicideRejection {
        @Override
        public String code() {
            return "no-choice-owed";
        }

        @Override
        public String message() {
            return survivor + " has no skill to choose now.";
        }
    }

    /** The survivor has that skill already. */
    record SkillAlreadyUnlocked(String survivor, String skill) implements ZombicideRejection {
        @Override
        public String code() {
            return "skill-already-unlocked";
        }

        @Override
        public String message() {
            return survivor + " already has " + skill + ".";
        }
    }

    /** The skill is not of the level whose choice is owed. */
    record WrongSkillLevel(String skill, Level owed, Seq<String> options) implements ZombicideRejection {
        @Override
        public String code() {
            return "wrong-skill-level";
        }

        @Override
        public String message() {
            return "The choice is among the " + Words.title(owed) + " skills, and " + skill + " is not one: take "
                    + Words.oneOf(options) + ".";
        }
    }

    /** An amount of wounds or XP is too small or too large. */
    record AmountOutOfRange(int min, int max) implements ZombicideRejection, Mistake {
        @Override
        public String code() {
            return "amount-out-of-range";
        }

        @Override
        public String message() {
            return "The amount must be from " + min + " to " + max + ".";
        }
    }
}
