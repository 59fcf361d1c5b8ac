package games.referee.galaxy;

import games.referee.core.Rejection;
import games.referee.core.Step;
import io.vavr.control.Option;

/** One exchange of fire, and what follows when a ship is destroyed. */
final class Fight {
    private static final Option<Rejection> NO_ENEMY = Option.some(new GalaxyRejection.NoEnemy());
    private static final Option<Rejection> ALREADY_WRECKED = Option.some(new GalaxyRejection.AlreadyWrecked());
    private static final GalaxyEvent PLAYER_MISSED = new GalaxyEvent.ShotMissed(Shooter.PLAYER);
    private static final GalaxyEvent ENEMY_MISSED = new GalaxyEvent.ShotMissed(Shooter.ENEMY);

    private final Combat combat;
    private final Travel travel;
    private final boolean restartOnDeath;

    Fight(GalaxyConfig config, Combat combat, Travel travel) {
        this.combat = combat;
        this.travel = travel;
        this.restartOnDeath = config.restartOnDeath();
    }

    Option<Rejection> checkAttack(GalaxyState state) {
        if (state.enemyLives()) {
            return Option.none();
        }
        return state.isHome() ? NO_ENEMY : ALREADY_WRECKED;
    }

    GalaxyState attack(GalaxyState state, Step<GalaxyEvent> step) {
        int enemyHealth = fire(Shooter.PLAYER, state.hull(), state.enemyHull(), state.enemyHealth(), step);
        if (enemyHealth == 0) {
            return destroyEnemy(state, step);
        }
        int health = fire(Shooter.ENEMY, state.enemyHull(), state.hull(), state.health(), step);
        GalaxyState next = state.withHealths(health, enemyHealth);
        return health == 0 ? destroyShip(next, step) : next;
    }

    /** Gives the target's health after the shot. */
    private int fire(Shooter shooter, Hull from, Hull target, int health, Step<GalaxyEvent> step) {
        if (!combat.hits(from.luck(), step)) {
            step.emit(shooter == Shooter.PLAYER ? PLAYER_MISSED : ENEMY_MISSED);
            return health;
        }
        int damage = combat.damage(from, target);
        int left = Math.max(0, health - damage);
        step.emit(new GalaxyEvent.ShotHit(shooter, damage, left));
        return left;
    }

    private static GalaxyState destroyEnemy(GalaxyState state, Step<GalaxyEvent> step) {
        step.emit(new GalaxyEvent.EnemyDestroyed(
                state.galaxy().enemyKind().get(), state.enemyHull().hold().toSeq()));
        GalaxyState next = state.withHealths(state.health(), 0);
        if (next.isWon()) {
            step.emit(new GalaxyEvent.GameWon());
        }
        return next;
    }

    private GalaxyState destroyShip(GalaxyState state, Step<GalaxyEvent> step) {
        step.emit(new GalaxyEvent.ShipDestroyed(state.galaxy().enemyKind().get()));
        if (restartOnDeath) {
            return travel.restart(step);
        }
        step.emit(new GalaxyEvent.GameLost());
        return state;
    }
}
