package games.referee.galaxy.play;

import games.referee.core.Rejection;
import games.referee.core.Step;
import games.referee.galaxy.Cargo;
import games.referee.galaxy.GalaxyConfig;
import games.referee.galaxy.GalaxyEvent;
import games.referee.galaxy.GalaxyRejection;
import games.referee.galaxy.Ware;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Spending crystals at home. */
public record Shipyard(GalaxyConfig config) {
    public Option<Rejection> checkBuy(World world, Ware ware) {
        if (!world.isHome()) {
            return Option.some(new GalaxyRejection.NotAtHome());
        }
        if (world.hull().count(Cargo.CRYSTAL) < config.price()) {
            return Option.some(new GalaxyRejection.NoCrystal(config.price()));
        }
        if (ware != Ware.REACTOR && total(world.hull(), ware) == config.maxStat()) {
            return Option.some(new GalaxyRejection.AtCap(ware, config.maxStat()));
        }
        return Option.none();
    }

    public World buy(World world, Ware ware, Step<GalaxyEvent> step) {
        Hull hull = world.hull();
        Hull bought = switch (ware) {
            case STRENGTH -> pay(hull.withStrength(upgraded(hull.strength())), config.price());
            case ARMOR -> pay(hull.withArmor(upgraded(hull.armor())), config.price());
            case REACTOR -> pay(hull.withHold(hull.hold().replace(Cargo.CRYSTAL, Cargo.REACTOR)), config.price() - 1);
        };
        step.emit(new GalaxyEvent.WareBought(ware, config.price(), total(bought, ware)));
        return world.withShip(bought, world.health());
    }

    private int upgraded(int stat) {
        return Math.min(stat + config.upgradeStep(), config.maxStat());
    }

    private static Hull pay(Hull hull, int crystals) {
        Seq<Cargo> hold = hull.hold();
        for (int i = 0; i < crystals; i++) {
            hold = hold.remove(Cargo.CRYSTAL);
        }
        return hull.withHold(hold);
    }

    private static int total(Hull hull, Ware ware) {
        return switch (ware) {
            case STRENGTH -> hull.strength();
            case ARMOR -> hull.armor();
            case REACTOR -> hull.count(Cargo.REACTOR);
        };
    }
}
