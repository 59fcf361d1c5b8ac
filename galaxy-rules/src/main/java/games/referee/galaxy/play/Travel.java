package games.referee.galaxy.play;

import games.referee.core.Rejection;
import games.referee.core.Step;
import games.referee.galaxy.EnemyKind;
import games.referee.galaxy.EnemySpec;
import games.referee.galaxy.Galaxy;
import games.referee.galaxy.GalaxyConfig;
import games.referee.galaxy.GalaxyEvent;
import games.referee.galaxy.GalaxyRejection;
import games.referee.galaxy.StatRange;
import io.vavr.collection.List;
import io.vavr.control.Option;

/** Setting out, jumping, and the enemy that each visit meets. */
public record Travel(GalaxyConfig config) {
    public World launch(Step<GalaxyEvent> step) {
        step.emit(new GalaxyEvent.ShipLaunched(config.startGalaxy(), config.firstShip()));
        return arrive(
                config.startGalaxy(),
                Hull.of(config.firstShip()),
                config.firstShip().health(),
                step);
    }

    public Option<Rejection> checkRestart() {
        return config.canRestart() ? Option.none() : Option.some(new GalaxyRejection.CannotRestart());
    }

    public World restart(Step<GalaxyEvent> step) {
        step.emit(new GalaxyEvent.Restarted());
        return launch(step);
    }

    public Option<Rejection> checkJump() {
        return config.canJump() ? Option.none() : Option.some(new GalaxyRejection.CannotJump());
    }

    public World jump(World world, Galaxy to, Step<GalaxyEvent> step) {
        step.emit(new GalaxyEvent.Jumped(world.galaxy(), to));
        return arrive(to, world.hull(), world.health(), step);
    }

    private World arrive(Galaxy galaxy, Hull hull, int health, Step<GalaxyEvent> step) {
        if (galaxy == Galaxy.HOME) {
            return World.atHome(hull, health);
        }
        EnemyKind kind = galaxy.enemyKind().get();
        EnemySpec spec = config.enemy(kind);
        Hull enemy = new Hull(
                roll(spec.strength(), step),
                roll(spec.armor(), step),
                roll(spec.luck(), step),
                List.ofAll(spec.hold()));
        step.emit(new GalaxyEvent.EnemyAppeared(kind, enemy.toShip(spec.health())));
        return new World(galaxy, hull, health, enemy, spec.health());
    }

    private static int roll(StatRange range, Step<?> step) {
        return range.min() == range.max() ? range.min() : range.min() - 1 + step.die(range.max() - range.min() + 1);
    }
}
