package games.referee.galaxy.play;

import games.referee.core.Rejection;
import games.referee.core.Step;
import games.referee.galaxy.Cargo;
import games.referee.galaxy.GalaxyConfig;
import games.referee.galaxy.GalaxyEvent;
import games.referee.galaxy.GalaxyRejection;
import io.vavr.control.Option;

/** Spending a reactor on health. */
public record Repair(GalaxyConfig config) {
    public Option<Rejection> checkApplyReactor(World world) {
        if (!world.hold().contains(Cargo.REACTOR)) {
            return Option.some(new GalaxyRejection.NoReactor());
        }
        return world.health() == config.maxHealth() ? Option.some(new GalaxyRejection.FullHealth()) : Option.none();
    }

    public World applyReactor(World world, Step<GalaxyEvent> step) {
        int health = Math.min(world.health() + config.reactorHealth(), config.maxHealth());
        step.emit(new GalaxyEvent.ReactorApplied(health - world.health(), health));
        return world.withShip(world.hull().withHold(world.hold().remove(Cargo.REACTOR)), health);
    }
}
