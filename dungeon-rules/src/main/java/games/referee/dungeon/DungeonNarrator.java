package games.referee.dungeon;

import games.referee.core.Dice;
import games.referee.core.Narrator;
import games.referee.core.Text;
import games.referee.dungeon.views.Elements;

/** Tells the events in English, with the rolls of every blow. Plain steps are not worth telling. */
public final class DungeonNarrator implements Narrator<DungeonEvent> {
    /** The narrator. */
    public static final DungeonNarrator INSTANCE = new DungeonNarrator();

    private DungeonNarrator() {}

    @Override
    public String narrate(DungeonEvent event) {
        if (event instanceof DungeonEvent.GameStarted e) {
            return "You enter the dungeon with " + e.hp() + " HP.";
        } else if (event instanceof DungeonEvent.PlayerBlocked) {
            return "You cannot go that way.";
        } else if (event instanceof DungeonEvent.EnemyAppeared e) {
            return "You see " + one(e.kind()) + ".";
        } else if (event instanceof DungeonEvent.PlayerAttacked e) {
            return (e.blow().counter() ? "You strike back" : "You attack the " + Elements.spoken(e.kind()))
                    + rolls(e.blow(), "it has");
        } else if (event instanceof DungeonEvent.EnemyAttacked e) {
            return "The " + Elements.spoken(e.kind()) + (e.blow().counter() ? " strikes back" : " attacks you")
                    + rolls(e.blow(), "you have");
        } else if (event instanceof DungeonEvent.EnemyKilled e) {
            return "The " + Elements.spoken(e.kind()) + " dies.";
        } else if (event instanceof DungeonEvent.ItemPickedUp e) {
            return pickUp(e);
        } else if (event instanceof DungeonEvent.StairsTaken e) {
            return "You go " + Text.nameOf(e.kind()) + " to floor " + e.floor() + ".";
        } else if (event instanceof DungeonEvent.StairsBlocked e) {
            return "The way " + Text.nameOf(e.kind()) + " is packed with enemies.";
        } else if (event instanceof DungeonEvent.PlayerDied e) {
            return "You die, killed by " + one(e.kind()) + ".";
        } else if (event instanceof DungeonEvent.GameWon e) {
            return "You have beaten the dungeon, with " + e.gold() + " gold.";
        }
        return features(event);
    }

    private static String features(DungeonEvent event) {
        if (event instanceof DungeonEvent.DiceRolled e) {
            return e.dice() + " comes up " + e.total() + ".";
        } else if (event instanceof DungeonEvent.DoorOpened e) {
            return e.usedKey() ? "You unlock the door, and the key stays in it." : "You open the door.";
        } else if (event instanceof DungeonEvent.DoorHeld) {
            return "The door is locked, and you have no key.";
        } else if (event instanceof DungeonEvent.CustomItemPickedUp e) {
            return "You pick up " + one(e.kind()) + ".";
        } else if (event instanceof DungeonEvent.CellEntered e) {
            return (e.byPlayer() ? "You step on the " : "An enemy steps on the ") + Elements.spoken(e.kind()) + ".";
        } else if (event instanceof DungeonEvent.GoalMet e) {
            return (e.goal() == Goal.KILL ? "No enemy is left here" : "You have seen the whole floor")
                    + ", and stairs open under you.";
        }
        return hostsDoing(event);
    }

    private static String hostsDoing(DungeonEvent event) {
        if (event instanceof DungeonEvent.PlayerDamaged e) {
            return "You take " + e.damage() + " damage, and have " + e.hpLeft() + " HP.";
        } else if (event instanceof DungeonEvent.EnemyDamaged e) {
            return "The " + Elements.spoken(e.kind()) + " takes " + e.damage() + " damage, and has " + e.hpLeft()
                    + " HP.";
        } else if (event instanceof DungeonEvent.PlayerHealed e) {
            return "You gain " + e.gain() + " HP, and have " + e.hp() + ".";
        } else if (event instanceof DungeonEvent.EnemyHealed e) {
            return "The " + Elements.spoken(e.kind())
                    + (e.gain() == 0 ? " is at full health." : " gains " + e.gain() + " HP, and has " + e.hp() + ".");
        } else if (event instanceof DungeonEvent.PlayerTeleported) {
            return "You find yourself somewhere else.";
        } else if (event instanceof DungeonEvent.ItemPlaced e) {
            return "Something falls to the floor: " + Elements.spoken(e.kind()) + ".";
        }
        return "";
    }

    private static String rolls(Blow blow, String defenderHas) {
        String result = blow.damage() == 0
                ? "no damage."
                : blow.damage() + " damage, " + defenderHas + " " + blow.hpLeft() + " HP.";
        return ": " + roll(blow.attackRoll(), blow.attack()) + " against " + roll(blow.defenceRoll(), blow.defence())
                + ", " + result;
    }

    /** A 1d1 says no more than its total, and may stand for dice that have been told already. */
    private static String roll(int total, Dice dice) {
        return total + (dice.count() == 1 && dice.sides() == 1 ? "" : " (" + dice + ")");
    }

    private static String pickUp(DungeonEvent.ItemPickedUp e) {
        return switch (e.kind()) {
            case GOLD -> "You pick up " + e.gain() + " gold, and have " + e.total() + ".";
            case POTION -> "You drink a potion: +" + e.gain() + " HP, you have " + e.total() + ".";
            case FOOD -> "You eat some food: +" + e.gain() + " HP, you have " + e.total() + ".";
            case WEAPON -> "You find a better weapon: +" + e.gain() + " to attack.";
            case ARMOR -> "You find better armor: +" + e.gain() + " to defence.";
        };
    }

    private static String one(String kind) {
        return (!kind.isEmpty() && "aeiou".indexOf(kind.charAt(0)) != -1 ? "an " : "a ") + Elements.spoken(kind);
    }
}
