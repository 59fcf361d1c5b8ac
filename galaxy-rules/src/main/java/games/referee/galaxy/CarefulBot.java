package games.referee.galaxy;

/**
 * Fills its hold with reactors from patrols, spends them on battle ships to win crystals, and takes on the Executor once
 * it is fully upgraded. A jump is free and rolls a new enemy, so it jumps until it meets a weak one, and out of any fight
 * that turns bad. It sees nothing that the view lacks.
 */
final class CarefulBot {
    /** It keeps this many of a weak patrol's hits in hand, so that it can always earn another reactor. */
    private static final int HITS_IN_RESERVE = 4;

    private final GalaxyRules rules;
    private final GalaxyConfig config;

    CarefulBot(GalaxyRules rules) {
        this.rules = rules;
        this.config = rules.config();
    }

    GalaxyAction choose(GalaxyState state) {
        if (shouldRepair(state)) {
            return new GalaxyAction.ApplyReactor();
        }
        if (state.enemyLives()) {
            return !config.canJump() || shouldFight(state) ? new GalaxyAction.Attack() : moveOn(state);
        }
        GalaxyAction errand = state.isHome() ? new GalaxyAction.Buy(nextWare(state.hull())) : nextGrab(state);
        return allows(state, errand) ? errand : moveOn(state);
    }

    /** It wastes part of a reactor only to live through the next shot. */
    private boolean shouldRepair(GalaxyState state) {
        boolean wastesNothing = state.health() + config.reactorHealth() <= config.maxHealth();
        boolean inDanger = state.enemyLives() && healthAfterHit(state) <= 0;
        return (wastesNothing || inDanger) && allows(state, new GalaxyAction.ApplyReactor());
    }

    private boolean shouldFight(GalaxyState state) {
        EnemyKind kind = state.galaxy().enemyKind().get();
        Hull hull = state.hull();
        long cheapest = cost(hull, weakest(kind), config.enemy(kind).health());
        long cost = cost(hull, state.enemyHull(), state.enemyHealth());
        // In good health, a fight that should cost under half a reactor is not worth a search for a weaker enemy.
        boolean pays =
                2 * cost <= (long) config.reactorHealth() * hull.luck() && 2 * state.health() > config.maxHealth();
        if (!pays && 2 * cost > 3 * cheapest) {
            return false;
        }
        int patrolHit = rules.combat().damage(weakest(EnemyKind.PATROL), hull);
        int reserve = Math.min(HITS_IN_RESERVE * patrolHit, config.maxHealth() / 4);
        return switch (kind) {
            // When even the weakest patrol could destroy it, there is nowhere safer to go.
            case PATROL -> healthAfterHit(state) > 0 || state.health() <= patrolHit;
            case BATTLE -> healthAfterHit(state) >= Math.max(1, reserve);
            case EXECUTOR -> healthAfterHit(state) >= Math.max(1, reserve) && canStillWin(state);
        };
    }

    /** Whether hitting with every shot would be enough, were every shot at it to hit too. */
    private boolean canStillWin(GalaxyState state) {
        int health = state.health() + state.hold().count(Cargo.REACTOR) * config.reactorHealth();
        long shots = health / rules.combat().damage(state.enemyHull(), state.hull());
        return state.health() == config.maxHealth()
                || shots * rules.combat().damage(state.hull(), state.enemyHull()) > state.enemyHealth();
    }

    /** The damage that the ship can expect to take before the enemy is destroyed, times the ship's luck. */
    private long cost(Hull hull, Hull enemy, int enemyHealth) {
        int dealt = rules.combat().damage(hull, enemy);
        long hitsNeeded = ((long) enemyHealth + dealt - 1) / dealt;
        return hitsNeeded * enemy.luck() * rules.combat().damage(enemy, hull);
    }

    private Hull weakest(EnemyKind kind) {
        EnemySpec spec = config.enemy(kind);
        return new Hull(spec.strength().min(), spec.armor().min(), spec.luck().min(), Hold.EMPTY);
    }

    private int healthAfterHit(GalaxyState state) {
        return state.health() - rules.combat().damage(state.enemyHull(), state.hull());
    }

    private GalaxyAction nextGrab(GalaxyState state) {
        boolean takesCrystal =
                !isUpgraded(state.hull()) && state.enemyHull().hold().has(Cargo.CRYSTAL);
        return new GalaxyAction.GrabOne(takesCrystal ? Cargo.CRYSTAL : Cargo.REACTOR);
    }

    private Ware nextWare(Hull hull) {
        if (isUpgraded(hull)) {
            return Ware.REACTOR;
        }
        return hull.strength() <= hull.armor() ? Ware.STRENGTH : Ware.ARMOR;
    }

    private GalaxyAction moveOn(GalaxyState state) {
        if (state.hold().count(Cargo.CRYSTAL) >= config.price()) {
            return new GalaxyAction.Jump(Galaxy.HOME);
        }
        if (state.hold().size() < config.holdSlots()) {
            return new GalaxyAction.Jump(Galaxy.ANDROMEDA);
        }
        return new GalaxyAction.Jump(isUpgraded(state.hull()) ? Galaxy.ISOP : Galaxy.SHIAR);
    }

    private boolean isUpgraded(Hull hull) {
        return Math.min(hull.strength(), hull.armor()) == config.maxStat();
    }

    private boolean allows(GalaxyState state, GalaxyAction action) {
        return rules.check(state, action).isEmpty();
    }
}
