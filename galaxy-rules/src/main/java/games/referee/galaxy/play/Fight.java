package games.referee.galaxy.play;

import games.referee.core.Rejection;
import games.referee.core.Step;
import games.referee.galaxy.Cargo;
import games.referee.galaxy.Combat;
import games.referee.galaxy.EnemyMove;
import games.referee.galaxy.GalaxyConfig;
import games.referee.galaxy.GalaxyEvent;
import games.referee.galaxy.GalaxyRejection;
import games.referee.galaxy.Shooter;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** One exchange of fire, and what follows when a ship is destroyed. */
public record Fight(GalaxyConfig config, Combat combat, Behaviours behaviours) {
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
        if (!behaviours.brains().isEmpty()) {
            World hit = world.withHealths(world.health(), enemyHealth);
            EnemyMove move = behaviours.enemyMove(hit, step);
            if (!(move instanceof EnemyMove.Fire)) {
                return holdFire(hit, move, step);
            }
        }
        int health = fire(Shooter.ENEMY, world.enemyHull(), world.hull(), world.health(), step);
        World next = world.withHealths(health, enemyHealth);
        return health == 0 ? destroyShip(next, step) : next;
    }

    private World holdFire(World world, EnemyMove move, Step<GalaxyEvent> step) {
        Seq<Cargo> hold = world.enemyHull().hold();
        int healed =
                Math.min(config.reactorHealth(), config.enemy(world.enemyKind()).health() - world.enemyHealth());
        if (move instanceof EnemyMove.Wait || healed == 0 || !hold.contains(Cargo.REACTOR)) {
            step.emit(new GalaxyEvent.EnemyWaited());
            return world;
        }
        int health = world.enemyHealth() + healed;
        step.emit(new GalaxyEvent.EnemyRepaired(healed, health));
        return world.withHolds(world.hold(), hold.remove(Cargo.REACTOR)).withHealths(world.health(), health);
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

    static World destroyEnemy(World wrecked, Step<GalaxyEvent> step) {
        step.emit(new GalaxyEvent.EnemyDestroyed(
                wrecked.enemyKind(), wrecked.enemyHull().hold()));
        if (wrecked.isWon()) {
            step.emit(new GalaxyEvent.GameWon());
        }
        return wrecked;
    }

    World destroyShip(World world, Step<GalaxyEvent> step) {
        step.emit(world.enemyLives() ? new GalaxyEvent.ShipDestroyed(world.enemyKind()) : new GalaxyEvent.ShipLost());
        if (config.restartOnDeath()) {
            return new Travel(config).restart(step);
        }
        step.emit(new GalaxyEvent.GameLost());
        return world;
    }
}
