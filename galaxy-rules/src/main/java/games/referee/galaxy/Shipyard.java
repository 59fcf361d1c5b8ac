package games.referee.galaxy;

import games.referee.core.Rejection;
import games.referee.core.Step;
import io.vavr.control.Option;

/** Spending crystals at home. */
final class Shipyard {
    private static final Option<Rejection> NOT_AT_HOME = Option.some(new GalaxyRejection.NotAtHome());

    private final GalaxyConfig config;
    private final Option<Rejection> tooFewCrystals;

    Shipyard(GalaxyConfig config) {
        this.config = config;
        this.tooFewCrystals = Option.some(new GalaxyRejection.NoCrystal(config.price()));
    }

    Option<Rejection> checkBuy(GalaxyState state, Ware ware) {
        if (!state.isHome()) {
            return NOT_AT_HOME;
        }
        if (state.hold().count(Cargo.CRYSTAL) < config.price()) {
            return tooFewCrystals;
        }
        if (ware != Ware.REACTOR && total(state.hull(), ware) == config.maxStat()) {
            return Option.some(new GalaxyRejection.AtCap(ware, config.maxStat()));
        }
        return Option.none();
    }

    GalaxyState buy(GalaxyState state, Ware ware, Step<GalaxyEvent> step) {
        Hull hull = state.hull();
        Hull bought = switch (ware) {
            case STRENGTH -> pay(hull.withStrength(upgraded(hull.strength())), config.price());
            case ARMOR -> pay(hull.withArmor(upgraded(hull.armor())), config.price());
            case REACTOR -> pay(hull.withHold(hull.hold().withFirstCrystalAsReactor()), config.price() - 1);
        };
        step.emit(new GalaxyEvent.WareBought(ware, config.price(), total(bought, ware)));
        return state.withShip(bought, state.health());
    }

    private int upgraded(int stat) {
        return Math.min(stat + config.upgradeStep(), config.maxStat());
    }

    private static Hull pay(Hull hull, int crystals) {
        Hold hold = hull.hold();
        for (int i = 0; i < crystals; i++) {
            hold = hold.minus(Cargo.CRYSTAL);
        }
        return hull.withHold(hold);
    }

    private static int total(Hull hull, Ware ware) {
        return switch (ware) {
            case STRENGTH -> hull.strength();
            case ARMOR -> hull.armor();
            case REACTOR -> hull.hold().count(Cargo.REACTOR);
        };
    }
}
