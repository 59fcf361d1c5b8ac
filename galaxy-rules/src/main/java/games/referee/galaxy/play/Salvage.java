package games.referee.galaxy.play;

import games.referee.core.Rejection;
import games.referee.core.Step;
import games.referee.galaxy.Cargo;
import games.referee.galaxy.GalaxyConfig;
import games.referee.galaxy.GalaxyEvent;
import games.referee.galaxy.GalaxyRejection;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Taking cargo from a wreck. */
public record Salvage(GalaxyConfig config) {
    public Option<Rejection> checkGrab(World world) {
        if (world.isHome()) {
            return Option.some(new GalaxyRejection.NoWreck());
        }
        if (world.enemyLives()) {
            return Option.some(new GalaxyRejection.EnemyAlive());
        }
        // An empty wreck comes before a full hold, since making room would not help.
        if (world.enemyHull().hold().isEmpty()) {
            return Option.some(new GalaxyRejection.NothingLeft());
        }
        return world.hold().size() == config.holdSlots() ? Option.some(new GalaxyRejection.HoldFull()) : Option.none();
    }

    public Option<Rejection> checkGrab(World world, Cargo cargo) {
        Option<Rejection> rejection = checkGrab(world);
        if (rejection.isDefined() || world.enemyHull().count(cargo) > 0) {
            return rejection;
        }
        return Option.some(new GalaxyRejection.NotOnWreck(cargo));
    }

    public World grab(World world, Step<GalaxyEvent> step) {
        int room = config.holdSlots() - world.hold().size();
        return take(world, world.enemyHull().hold().take(room), step);
    }

    public World grab(World world, Cargo cargo, Step<GalaxyEvent> step) {
        return take(world, List.of(cargo), step);
    }

    private static World take(World world, Seq<Cargo> taken, Step<GalaxyEvent> step) {
        Seq<Cargo> left = taken.foldLeft(world.enemyHull().hold(), Seq::remove);
        step.emit(new GalaxyEvent.CargoGrabbed(taken, left));
        return world.withHolds(world.hold().appendAll(taken), left);
    }
}
