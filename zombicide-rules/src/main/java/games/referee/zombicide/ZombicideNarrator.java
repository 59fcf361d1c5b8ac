package games.referee.zombicide;

import games.referee.core.Narrator;
import games.referee.zombicide.ZombicideEvent.*;
import games.referee.zombicide.ZombicideEvent.ActionSpent;
import games.referee.zombicide.ZombicideEvent.DiscardOwed;
import games.referee.zombicide.ZombicideEvent.GameEnded;
import games.referee.zombicide.ZombicideEvent.GameLevelChanged;
import games.referee.zombicide.ZombicideEvent.GameLost;
import games.referee.zombicide.ZombicideEvent.GameStarted;
import games.referee.zombicide.ZombicideEvent.GameWon;
import games.referee.zombicide.ZombicideEvent.ItemDiscarded;
import games.referee.zombicide.ZombicideEvent.ItemEquipped;
import games.referee.zombicide.ZombicideEvent.ItemGained;
import games.referee.zombicide.ZombicideEvent.ItemStowed;
import games.referee.zombicide.ZombicideEvent.ItemUsed;
import games.referee.zombicide.ZombicideEvent.LevelledUp;
import games.referee.zombicide.ZombicideEvent.RoundStarted;
import games.referee.zombicide.ZombicideEvent.SkillChoiceOwed;
import games.referee.zombicide.ZombicideEvent.SkillUnlocked;
import games.referee.zombicide.ZombicideEvent.SurvivorDied;
import games.referee.zombicide.ZombicideEvent.SurvivorHealed;
import games.referee.zombicide.ZombicideEvent.SurvivorJoined;
import games.referee.zombicide.ZombicideEvent.SurvivorMoved;
import games.referee.zombicide.ZombicideEvent.SurvivorSearched;
import games.referee.zombicide.ZombicideEvent.SurvivorWounded;
import games.referee.zombicide.ZombicideEvent.XpGained;
import games.referee.zombicide.ZombicideEvent.ZombieArrived;
import games.referee.zombicide.ZombicideEvent.ZombieAttacked;
import games.referee.zombicide.ZombicideEvent.ZombieDamaged;
import games.referee.zombicide.ZombicideEvent.ZombieFell;
import games.referee.zombicide.ZombicideEvent.ZombieHit;
import games.referee.zombicide.ZombicideEvent.ZombieIdentified;
import games.referee.zombicide.ZombicideEvent.ZombieKilled;
import games.referee.zombicide.ZombicideEvent.ZombieMoved;
import games.referee.zombicide.ZombicideEvent.ZombieRecovered;
import games.referee.zombicide.ZombicideEvent.ZombieRemoved;
import games.referee.zombicide.ZombicideEvent.ZombieSplashed;
import games.referee.zombicide.ZombicideEvent.ZombieStunned;
import games.referee.zombicide.text.Words;

/** The events in English. */
public final class ZombicideNarrator implements Narrator<ZombicideEvent> {
    /** The narrator. */
    public static final ZombicideNarrator INSTANCE = new ZombicideNarrator();

    private ZombicideNarrator() {}

    @Override
    public String narrate(ZombicideEvent event) {
        return ofGame(event) + ofSurvivor(event) + ofItem(event) + ofZombie(event);
    }

    private static String ofGame(ZombicideEvent event) {
        if (event instanceof GameStarted) {
            return "The game starts.";
        } else if (event instanceof RoundStarted e) {
            return "Round " + e.round() + " starts.";
        } else if (event instanceof GameLevelChanged e) {
            return "The game's level " + (e.to().compareTo(e.from()) > 0 ? "rises" : "falls") + " to "
                    + Words.title(e.to()) + ".";
        } else if (event instanceof GameWon e) {
            return e.survivor() + " has the XP to end it. The survivors win!";
        } else if (event instanceof GameEnded e) {
            return "The host ends the game: it is " + (e.won() ? "won." : "lost.");
        }
        return event instanceof GameLost ? "No survivor is left. The game is lost." : "";
    }

    private static String ofSurvivor(ZombicideEvent event) {
        if (event instanceof SurvivorJoined e) {
            return e.survivor() + " joins the game.";
        } else if (event instanceof SurvivorMoved e) {
            return e.survivor() + " moves to the " + e.to() + ".";
        } else if (event instanceof SurvivorSearched e) {
            return e.survivor() + " searches.";
        } else if (event instanceof SurvivorWounded e) {
            return e.survivor() + " takes " + Words.count(e.amount(), "wound") + ", and has " + e.wounds() + ".";
        } else if (event instanceof SurvivorHealed e) {
            return e.survivor() + " heals " + Words.count(e.amount(), "wound") + ", and has " + e.wounds() + ".";
        } else if (event instanceof SurvivorDied e) {
            return e.survivor() + " dies.";
        } else if (event instanceof ActionSpent e) {
            return e.survivor() + " spends an action, and has " + e.actionsLeft() + " left.";
        } else if (event instanceof XpGained e) {
            return e.survivor() + " gains " + e.amount() + " XP, and has " + e.xp() + ".";
        } else if (event instanceof LevelledUp e) {
            return e.survivor() + " reaches " + Words.title(e.level()) + ".";
        } else if (event instanceof SkillChoiceOwed e) {
            return e.survivor() + " must choose a skill: " + Words.oneOf(e.options()) + ".";
        }
        return event instanceof SkillUnlocked e ? e.survivor() + " gains the skill " + e.skill() + "." : "";
    }

    private static String ofItem(ZombicideEvent event) {
        if (event instanceof ItemGained e) {
            return e.survivor() + " gains the " + e.item() + (e.inHand() ? ", in hand." : ", in reserve.");
        } else if (event instanceof ItemUsed e) {
            return e.survivor() + " uses the " + e.item() + ", and has " + Words.count(e.actionsLeft(), "action")
                    + " left.";
        } else if (event instanceof ItemDiscarded e) {
            return e.survivor() + " discards the " + e.item() + ".";
        } else if (event instanceof ItemEquipped e) {
            return e.survivor() + " takes the " + e.item() + " in hand.";
        } else if (event instanceof ItemStowed e) {
            return e.survivor() + " stows the " + e.item() + ".";
        }
        return event instanceof DiscardOwed e
                ? e.survivor() + " must discard " + Words.count(e.count(), "item") + "."
                : "";
    }

    private static String ofZombie(ZombicideEvent event) {
        if (event instanceof ZombieArrived e) {
            return "Zombie " + e.zombie() + " arrives at the " + e.zone() + ".";
        } else if (event instanceof ZombieIdentified e) {
            return "Zombie " + e.zombie() + " is " + Words.a(e.kind()) + ".";
        } else if (event instanceof ZombieDamaged e) {
            return "Zombie " + e.zombie() + " takes " + Words.count(e.amount(), "wound") + ", and has " + e.wounds()
                    + ".";
        } else if (event instanceof ZombieFell e) {
            return "The " + e.kind() + " " + e.zombie() + " falls at the " + e.zone() + ".";
        } else if (event instanceof ZombieRemoved e) {
            return "Zombie " + e.zombie() + " is taken off the board.";
        } else if (event instanceof ZombieMoved e) {
            return "Zombie " + e.zombie() + " shambles to the " + e.to() + ".";
        } else if (event instanceof ZombieAttacked e) {
            String result = e.hit() ? "hits" : "misses";
            return "Zombie " + e.zombie() + " attacks " + e.survivor() + " (" + 10 * e.hitTenths() + "%) and " + result
                    + ".";
        } else if (event instanceof ZombieHit e) {
            String how = e.weapon().map(weapon -> " with the " + weapon).getOrElse("");
            return e.survivor() + " hits " + e.zombie() + how + " for " + Words.count(e.amount(), "wound") + ".";
        } else if (event instanceof ZombieSplashed e) {
            return "The blow also catches " + e.zombie() + " for " + Words.count(e.amount(), "wound") + ".";
        } else if (event instanceof ZombieStunned e) {
            return "Zombie " + e.zombie() + " is stunned.";
        } else if (event instanceof ZombieRecovered e) {
            return "Zombie " + e.zombie() + " loses its action, and recovers.";
        }
        return event instanceof ZombieKilled e ? "Zombie " + e.zombie() + " is killed." : "";
    }
}
