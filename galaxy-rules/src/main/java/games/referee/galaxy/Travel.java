package games.referee.galaxy;

import games.referee.core.Rejection;
import games.referee.core.Step;
import io.vavr.control.Option;

/** Setting out, jumping, and the enemy that each visit meets. */
final class Travel {
    private static final Option<Rejection> CANNOT_JUMP = Option.some(new GalaxyRejection.CannotJump());
    private static final Option<Rejection> CANNOT_RESTART = Option.some(new GalaxyRejection.CannotRestart());

    private final GalaxyConfig config;
    private final Hull firstHull;

    Travel(GalaxyConfig config) {
        this.config = config;
        this.firstHull = Hull.of(config.firstShip());
    }

    GalaxyState launch(Step<GalaxyEvent> step) {
        step.emit(new GalaxyEvent.ShipLaunched(config.startGalaxy(), config.firstShip()));
        return arrive(config.startGalaxy(), firstHull, config.firstShip().health(), step);
    }

    Option<Rejection> checkRestart() {
        return config.canRestart() ? Option.none() : CANNOT_RESTART;
    }

    GalaxyState restart(Step<GalaxyEvent> step) {
        step.emit(new GalaxyEvent.Restarted());
        return launch(step);
    }

    Option<Rejection> checkJump() {
        return config.canJump() ? Option.none() : CANNOT_JUMP;
    }

    GalaxyState jump(GalaxyState state, Galaxy to, Step<GalaxyEvent> step) {
        step.emit(new GalaxyEvent.Jumped(state.galaxy(), to));
        return arrive(to, state.hull(), state.health(), step);
    }

    private GalaxyState arrive(Galaxy galaxy, Hull hull, int health, Step<GalaxyEvent> step) {
        if (galaxy == Galaxy.HOME) {
            return GalaxyState.atHome(hull, health);
        }
        EnemyKind kind = galaxy.enemyKind().get();
        EnemySpec spec = config.enemy(kind);
        int strength = spec.strength().roll(step);
        int armor = spec.armor().roll(step);
        int luck = spec.luck().roll(step);
        Hull enemy = new Hull(strength, armor, luck, Hold.of(spec.hold()));
        step.emit(new GalaxyEvent.EnemyAppeared(kind, enemy.toShip(spec.health())));
        return new GalaxyState(galaxy, hull, health, enemy, spec.health());
    }
}
