package games.referee.galaxy.play;

import games.referee.core.Rejection;
import games.referee.core.Step;
import games.referee.galaxy.Combat;
import games.referee.galaxy.GalaxyConfig;
import games.referee.galaxy.GalaxyEvent;
import games.referee.galaxy.GalaxyRejection;
import games.referee.galaxy.Shooter;
import io.vavr.control.Option;

/** One exchange of fire, and what follows when a ship is destroyed. */
public record Fight(GalaxyConfig config, Combat combat) {
    public Option<Rejection> checkAttack(World world) {
        if (world.enemyLives()) {
            return Option.none();
        }
        return Option.some(world.isHome() ? new GalaxyRejection.NoEnemy() : new GalaxyRejection.AlreadyWrecked());
    }

    public World attack(World world, Step<GalaxyEvent> step) {
        int enemyHealth = fire(Shooter.PLAYER, world.hull(), world.enemyHull(), world.enemyHealth(), step);
        if (enemyHealth == 0) {
            return destroyEnemy(world.withHealths(world.health(), 0), step);
        }
        int health = fire(Shooter.ENEMY, world.enemyHull(), world.hull(), world.health(), step);
        World next = world.withHealths(health, enemyHealth);
        return health == 0 ? destroyShip(next, step) : next;
    }

    /** Gives the target's health after the shot. */
    private int fire(Shooter shooter, Hull from, Hull target, int health, Step<GalaxyEvent> step) {
        if (!combat.hits(from.luck(), step)) {
            step.emit(new GalaxyEvent.ShotMissed(shooter));
            return health;
        }
        int damage = from.damageTo(target, combat);
        int left = Math.max(0, health - damage);
        step.emit(new GalaxyEvent.ShotHit(shooter, damage, left));
        return left;
    }

    private static World destroyEnemy(World wrecked, Step<GalaxyEvent> step) {
        step.emit(new GalaxyEvent.EnemyDestroyed(
                wrecked.enemyKind(), wrecked.enemyHull().hold()));
        if (wrecked.isWon()) {
            step.emit(new GalaxyEvent.GameWon());
        }
        return wrecked;
    }

    private World destroyShip(World world, Step<GalaxyEvent> step) {
        step.emit(new GalaxyEvent.ShipDestroyed(world.enemyKind()));
        if (config.restartOnDeath()) {
            return new Travel(config).restart(step);
        }
        step.emit(new GalaxyEvent.GameLost());
        return world;
    }
}
