package games.referee.galaxy;

import games.referee.core.Rejection;
import games.referee.core.Step;
import io.vavr.control.Option;

/** Spending a reactor on health. */
final class Repair {
    private static final Option<Rejection> NO_REACTOR = Option.some(new GalaxyRejection.NoReactor());
    private static final Option<Rejection> FULL_HEALTH = Option.some(new GalaxyRejection.FullHealth());

    private final int maxHealth;
    private final int reactorHealth;

    Repair(GalaxyConfig config) {
        maxHealth = config.maxHealth();
        reactorHealth = config.reactorHealth();
    }

    Option<Rejection> checkApplyReactor(GalaxyState state) {
        if (!state.hold().has(Cargo.REACTOR)) {
            return NO_REACTOR;
        }
        return state.health() == maxHealth ? FULL_HEALTH : Option.none();
    }

    GalaxyState applyReactor(GalaxyState state, Step<GalaxyEvent> step) {
        int health = Math.min(state.health() + reactorHealth, maxHealth);
        step.emit(new GalaxyEvent.ReactorApplied(health - state.health(), health));
        return state.withShip(state.hull().withHold(state.hold().minus(Cargo.REACTOR)), health);
    }
}
