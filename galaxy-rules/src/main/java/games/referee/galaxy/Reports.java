package games.referee.galaxy;

import io.vavr.collection.Seq;

/** The answers to {@code stats} and {@code whereami}. */
final class Reports {
    private Reports() {}

    static String stats(GalaxyRules rules, GalaxyState state) {
        Ship ship = state.ship();
        GalaxyConfig config = rules.config();
        return "Health    " + ship.health() + "/" + config.maxHealth()
                + "\nStrength  " + ship.strength() + "/" + config.maxStat()
                + "\nArmor     " + ship.armor() + "/" + config.maxStat()
                + "\nLuck      " + ship.luck() + "/" + config.luckDie()
                + "\nHold      " + hold(ship.hold(), config.holdSlots());
    }

    static String whereAmI(GalaxyRules rules, GalaxyState state) {
        String place = "You are in " + Wording.name(state.galaxy());
        if (state.isHome()) {
            return place + ". There is no enemy here, and crystals buy strength, armor and reactors.";
        }
        String name = Wording.name(state.galaxy().enemyKind().get());
        Ship enemy = state.enemy().get();
        if (!state.enemyLives()) {
            return place + ", by the wreck of the " + name + ". It holds " + Wording.cargo(enemy.hold()) + ".";
        }
        return place + ", facing the " + name + ": " + Wording.stats(enemy) + ". It carries "
                + Wording.cargo(enemy.hold()) + "." + "\nYou hit " + shot(rules, state.hull(), state.enemyHull())
                + ". It hits " + shot(rules, state.enemyHull(), state.hull()) + ".";
    }

    private static String shot(GalaxyRules rules, Hull shooter, Hull target) {
        return shooter.luck() + " in " + rules.config().luckDie() + " for "
                + rules.combat().damage(shooter, target);
    }

    private static String hold(Seq<Cargo> hold, int slots) {
        return hold.map(cargo -> cargo == Cargo.REACTOR ? "🔋" : "🔮")
                .padTo(slots, "_")
                .mkString("[ ", " ", " ]");
    }
}
