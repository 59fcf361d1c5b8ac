package games.referee.galaxy.bots;

import games.referee.galaxy.Cargo;
import games.referee.galaxy.Combat;
import games.referee.galaxy.EnemyKind;
import games.referee.galaxy.EnemySpec;
import games.referee.galaxy.Galaxy;
import games.referee.galaxy.GalaxyAction;
import games.referee.galaxy.GalaxyConfig;
import games.referee.galaxy.Ware;
import games.referee.galaxy.play.Hull;
import games.referee.galaxy.play.Salvage;
import games.referee.galaxy.play.Shipyard;
import games.referee.galaxy.play.World;
import io.vavr.collection.List;

/**
 * Fills its hold with reactors from patrols, spends them on battle ships to win crystals, and takes on the Executor once
 * it is fully upgraded. A jump is free and rolls a new enemy, so it jumps until it meets a weak one, and out of any fight
 * that turns bad. It sees nothing that the view lacks.
 */
public record CarefulBot(GalaxyConfig config, Combat combat) {
    /** It keeps this many of a weak patrol's hits in hand, so that it can always earn another reactor. */
    private static final int HITS_IN_RESERVE = 4;

    public GalaxyAction choose(World world) {
        if (shouldRepair(world)) {
            return new GalaxyAction.ApplyReactor();
        }
        if (world.enemyLives()) {
            return !config.canJump() || shouldFight(world) ? new GalaxyAction.Attack() : moveOn(world);
        }
        if (world.isHome()) {
            Ware ware = nextWare(world.hull());
            return new Shipyard(config).checkBuy(world, ware).isEmpty() ? new GalaxyAction.Buy(ware) : moveOn(world);
        }
        Cargo cargo = !isUpgraded(world.hull()) && world.enemyHull().hold().contains(Cargo.CRYSTAL)
                ? Cargo.CRYSTAL
                : Cargo.REACTOR;
        return new Salvage(config).checkGrab(world, cargo).isEmpty() ? new GalaxyAction.GrabOne(cargo) : moveOn(world);
    }

    /** It wastes part of a reactor only to live through the next shot. */
    private boolean shouldRepair(World world) {
        boolean wastesNothing = world.health() + config.reactorHealth() <= config.maxHealth();
        boolean inDanger = world.enemyLives() && healthAfterHit(world) <= 0;
        return (wastesNothing || inDanger)
                && world.hold().contains(Cargo.REACTOR)
                && world.health() < config.maxHealth();
    }

    private boolean shouldFight(World world) {
        EnemyKind kind = world.enemyKind();
        Hull hull = world.hull();
        long cheapest = cost(hull, weakest(kind), config.enemy(kind).health());
        long cost = cost(hull, world.enemyHull(), world.enemyHealth());
        // In good health, a fight that should cost under half a reactor is not worth a search for a weaker enemy.
        boolean pays =
                2 * cost <= (long) config.reactorHealth() * hull.luck() && 2 * world.health() > config.maxHealth();
        if (!pays && 2 * cost > 3 * cheapest) {
            return false;
        }
        int patrolHit = weakest(EnemyKind.PATROL).damageTo(hull, combat);
        int reserve = Math.min(HITS_IN_RESERVE * patrolHit, config.maxHealth() / 4);
        return switch (kind) {
            // When even the weakest patrol could destroy it, there is nowhere safer to go.
            case PATROL -> healthAfterHit(world) > 0 || world.health() <= patrolHit;
            case BATTLE -> healthAfterHit(world) >= Math.max(1, reserve);
            case EXECUTOR -> healthAfterHit(world) >= Math.max(1, reserve) && canStillWin(world);
        };
    }

    /** Whether hitting with every shot would be enough, were every shot at it to hit too. */
    private boolean canStillWin(World world) {
        int health = world.health() + world.hold().count(Cargo.REACTOR::equals) * config.reactorHealth();
        long shots = health / world.enemyHull().damageTo(world.hull(), combat);
        return world.health() == config.maxHealth()
                || shots * world.hull().damageTo(world.enemyHull(), combat) > world.enemyHealth();
    }

    /** The damage that the ship can expect to take before the enemy is destroyed, times the ship's luck. */
    private long cost(Hull hull, Hull enemy, int enemyHealth) {
        int dealt = hull.damageTo(enemy, combat);
        long hitsNeeded = ((long) enemyHealth + dealt - 1) / dealt;
        return hitsNeeded * enemy.luck() * enemy.damageTo(hull, combat);
    }

    private Hull weakest(EnemyKind kind) {
        EnemySpec spec = config.enemy(kind);
        return new Hull(spec.strength().min(), spec.armor().min(), spec.luck().min(), List.empty());
    }

    private int healthAfterHit(World world) {
        return world.health() - world.enemyHull().damageTo(world.hull(), combat);
    }

    private Ware nextWare(Hull hull) {
        if (isUpgraded(hull)) {
            return Ware.REACTOR;
        }
        return hull.strength() <= hull.armor() ? Ware.STRENGTH : Ware.ARMOR;
    }

    private GalaxyAction moveOn(World world) {
        if (world.hold().count(Cargo.CRYSTAL::equals) >= config.price()) {
            return new GalaxyAction.Jump(Galaxy.HOME);
        }
        if (world.hold().size() < config.holdSlots()) {
            return new GalaxyAction.Jump(Galaxy.ANDROMEDA);
        }
        return new GalaxyAction.Jump(isUpgraded(world.hull()) ? Galaxy.ISOP : Galaxy.SHIAR);
    }

    private boolean isUpgraded(Hull hull) {
        return Math.min(hull.strength(), hull.armor()) == config.maxStat();
    }
}
