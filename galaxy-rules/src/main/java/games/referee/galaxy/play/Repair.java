package games.referee.galaxy.play;

import games.referee.core.Rejection;
import games.referee.core.Step;
import games.referee.galaxy.Cargo;
import games.referee.galaxy.GalaxyAction;
import games.referee.galaxy.GalaxyConfig;
import games.referee.galaxy.GalaxyEvent;
import games.referee.galaxy.GalaxyRejection;
import io.vavr.control.Option;

/** Spending a reactor on health, or on the effect that a mod gives it. */
public record Repair(GalaxyConfig config, Behaviours behaviours, GameMaster master) {
    public Option<Rejection> checkApplyReactor(World world) {
        if (canApplyReactor(world)) {
            return Option.none();
        }
        return Option.some(
                world.hull().count(Cargo.REACTOR) > 0
                        ? new GalaxyRejection.FullHealth()
                        : new GalaxyRejection.NoReactor());
    }

    public boolean canApplyReactor(World world) {
        boolean isOfUse = world.health() < config.maxHealth()
                || behaviours.reactorEffect().isDefined();
        return isOfUse && world.hull().count(Cargo.REACTOR) > 0;
    }

    public World applyReactor(World world, Step<GalaxyEvent> step) {
        if (behaviours.reactorEffect().isDefined()) {
            step.emit(new GalaxyEvent.ItemUsed(
                    Cargo.REACTOR, config.reactorEffect().get()));
            return step.merged(dice -> runEffect(world.without(Cargo.REACTOR), dice));
        }
        int health = Math.min(world.health() + config.reactorHealth(), config.maxHealth());
        step.emit(new GalaxyEvent.ReactorApplied(health - world.health(), health));
        return world.withShip(world.hull().withHold(world.hold().remove(Cargo.REACTOR)), health);
    }

    private World runEffect(World spent, Step<GalaxyEvent> step) {
        var effect = behaviours.reactorEffect().get();
        World[] now = {spent};
        effect.<GalaxyAction>carryOut(
                effect.ask(behaviours.view().apply(spent), step),
                step,
                action -> master.check(now[0], action).onEmpty(() -> now[0] = master.resolve(now[0], action, step)));
        return now[0];
    }
}
