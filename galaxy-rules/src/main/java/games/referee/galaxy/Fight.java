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
    private static final GalaxyEvent WON = new GalaxyEvent.GameWon();
    private static final GalaxyEvent LOST = new GalaxyEvent.GameLost();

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
            return destroyEnemy(state.withHealths(state.health(), 0), step);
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

    // The endings are rare, so the JIT inlines them only while they are tiny. If it did not, every attack would have to
    // allocate its Step.
    private static GalaxyState destroyEnemy(GalaxyState wrecked, Step<GalaxyEvent> step) {
        step.emit(enemyDestroyed(wrecked));
        if (wrecked.isWon()) {
            step.emit(WON);
        }
        return wrecked;
    }

    private GalaxyState destroyShip(GalaxyState state, Step<GalaxyEvent> step) {
        step.emit(shipDestroyed(state));
        return restartOnDeath ? travel.restart(step) : lose(state, step);
    }

    private static GalaxyState lose(GalaxyState state, Step<GalaxyEvent> step) {
        step.emit(LOST);
        return state;
    }

    private static GalaxyEvent enemyDestroyed(GalaxyState state) {
        return new GalaxyEvent.EnemyDestroyed(
                state.galaxy().enemyKind().get(), state.enemyHull().hold().toSeq());
    }

    private static GalaxyEvent shipDestroyed(GalaxyState state) {
        return new GalaxyEvent.ShipDestroyed(state.galaxy().enemyKind().get());
    }
}
