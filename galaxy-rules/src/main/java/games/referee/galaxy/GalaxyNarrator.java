package games.referee.galaxy;

import games.referee.core.Narrator;
import games.referee.core.Text;
import games.referee.galaxy.text.Wording;

/** The events in English, told to the player. */
public final class GalaxyNarrator implements Narrator<GalaxyEvent> {
    /** The narrator. */
    public static final GalaxyNarrator INSTANCE = new GalaxyNarrator();

    private GalaxyNarrator() {}

    @Override
    public String narrate(GalaxyEvent event) {
        if (event instanceof GalaxyEvent.GameStarted) {
            return "Destroy the Executor in Isop to win.";
        } else if (event instanceof GalaxyEvent.ShipLaunched launched) {
            return "Your ship is in " + Wording.name(launched.galaxy()) + ": " + Wording.stats(launched.ship()) + ".";
        } else if (event instanceof GalaxyEvent.Jumped jumped) {
            return "You jump to " + Wording.name(jumped.to()) + ".";
        } else if (event instanceof GalaxyEvent.EnemyAppeared met) {
            return (met.kind() == EnemyKind.EXECUTOR ? "The " : "A ") + Wording.name(met.kind()) + " appears: "
                    + Wording.stats(met.enemy()) + ".";
        } else if (event instanceof GalaxyEvent.ShotHit hit) {
            return hit.shooter() == Shooter.PLAYER
                    ? "You hit for " + hit.damage() + ". The enemy has " + hit.healthLeft() + " health left."
                    : "The enemy hits for " + hit.damage() + ". You have " + hit.healthLeft() + " health left.";
        } else if (event instanceof GalaxyEvent.ShotMissed missed) {
            return missed.shooter() == Shooter.PLAYER ? "You miss." : "The enemy misses.";
        } else if (event instanceof GalaxyEvent.EnemyDestroyed wreck) {
            String cargo =
                    wreck.kind() == EnemyKind.EXECUTOR ? "" : " Its wreck holds " + Wording.cargo(wreck.cargo()) + ".";
            return "The " + Wording.name(wreck.kind()) + " is destroyed." + cargo;
        } else if (event instanceof GalaxyEvent.ShipDestroyed destroyed) {
            return "The " + Wording.name(destroyed.by()) + " has destroyed your ship.";
        } else if (event instanceof GalaxyEvent.CargoGrabbed grabbed) {
            String rest =
                    grabbed.left().isEmpty() ? "" : ", and leave " + Wording.cargo(grabbed.left()) + " on the wreck";
            return "You take " + Wording.cargo(grabbed.taken()) + rest + ".";
        } else if (event instanceof GalaxyEvent.WareBought bought) {
            String gain = bought.ware() == Ware.REACTOR
                    ? "on a reactor"
                    : "and raise your " + Text.nameOf(bought.ware()) + " to " + bought.total();
            return "You spend " + Wording.count(bought.price(), Cargo.CRYSTAL) + " " + gain + ".";
        } else if (event instanceof GalaxyEvent.ReactorApplied applied) {
            return "The reactor restores " + applied.healed() + " health. You have " + applied.health() + ".";
        } else if (event instanceof GalaxyEvent.Restarted) {
            return "The game starts over.";
        } else if (event instanceof GalaxyEvent.GameWon) {
            return "The alien flagship is gone. You win!";
        }
        return event instanceof GalaxyEvent.GameLost ? "You have lost." : ofHostsAndMods(event);
    }

    private static String ofHostsAndMods(GalaxyEvent event) {
        if (event instanceof GalaxyEvent.Damaged hit) {
            return hit.target() == Target.SHIP
                    ? "Your ship takes " + hit.damage() + " damage. You have " + hit.healthLeft() + " health left."
                    : "The enemy takes " + hit.damage() + " damage. It has " + hit.healthLeft() + " health left.";
        } else if (event instanceof GalaxyEvent.Healed repair) {
            return "Repairs restore " + repair.healed() + " health. You have " + repair.health() + ".";
        } else if (event instanceof GalaxyEvent.CargoGiven given) {
            return "You receive " + Wording.count(1, given.cargo()) + ".";
        } else if (event instanceof GalaxyEvent.CargoTaken taken) {
            return "You lose " + Wording.count(1, taken.cargo()) + ".";
        } else if (event instanceof GalaxyEvent.StatSet set) {
            return "Your " + Text.nameOf(set.stat()) + " is now " + set.value() + ".";
        } else if (event instanceof GalaxyEvent.ItemUsed used) {
            return "You spend " + Wording.count(1, used.cargo()) + " on " + Text.quote(used.effect()) + ".";
        } else if (event instanceof GalaxyEvent.EnemyRepaired repair) {
            return "The enemy's reactor restores " + repair.healed() + " health. It has " + repair.health() + ".";
        }
        return event instanceof GalaxyEvent.EnemyWaited ? "The enemy holds its fire." : "Your ship is destroyed.";
    }
}
