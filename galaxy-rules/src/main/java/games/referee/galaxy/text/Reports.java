package games.referee.galaxy.text;

import games.referee.galaxy.Cargo;
import games.referee.galaxy.Combat;
import games.referee.galaxy.GalaxyConfig;
import games.referee.galaxy.Ship;
import games.referee.galaxy.play.Hull;
import games.referee.galaxy.play.World;
import io.vavr.collection.Seq;

/** The answers to {@code stats} and {@code whereami}. */
public final class Reports {
    private Reports() {}

    public static String stats(GalaxyConfig config, World world) {
        Ship ship = world.hull().toShip(world.health());
        return "Health    " + ship.health() + "/" + config.maxHealth()
                + "\nStrength  " + ship.strength() + "/" + config.maxStat()
                + "\nArmor     " + ship.armor() + "/" + config.maxStat()
                + "\nLuck      " + ship.luck() + "/" + config.luckDie()
                + "\nHold      " + hold(ship.hold(), config.holdSlots());
    }

    public static String whereAmI(GalaxyConfig config, World world) {
        String place = "You are in " + Wording.name(world.galaxy());
        if (world.isHome()) {
            return place + ". There is no enemy here, and crystals buy strength, armor and reactors.";
        }
        String name = Wording.name(world.enemyKind());
        Ship enemy = world.enemyHull().toShip(world.enemyHealth());
        if (!world.enemyLives()) {
            return place + ", by the wreck of the " + name + ". It holds " + Wording.cargo(enemy.hold()) + ".";
        }
        return place + ", facing the " + name + ": " + Wording.stats(enemy) + ". It carries "
                + Wording.cargo(enemy.hold()) + "." + "\nYou hit " + shot(config, world.hull(), world.enemyHull())
                + ". It hits " + shot(config, world.enemyHull(), world.hull()) + ".";
    }

    private static String shot(GalaxyConfig config, Hull shooter, Hull target) {
        return shooter.luck() + " in " + config.luckDie() + " for " + shooter.damageTo(target, Combat.of(config));
    }

    private static String hold(Seq<Cargo> hold, int slots) {
        return hold.map(cargo -> cargo == Cargo.REACTOR ? "🔋" : "🔮")
                .padTo(slots, "_")
                .mkString("[ ", " ", " ]");
    }
}
