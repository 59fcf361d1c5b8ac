package games.referee.galaxy;

import games.referee.core.Text;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/**
 * A position, as an immutable value. It holds no turn count or history, so equal positions are equal however they were
 * reached. To set one up, see {@link GalaxyRules#restore}.
 */
public final class GalaxyState {
    private static final int HASH_FACTOR = 1_000_003;

    private final Galaxy galaxy;
    private final Hull hull;
    private final int health;
    private final Hull enemyHull;
    private final int enemyHealth;

    GalaxyState(Galaxy galaxy, Hull hull, int health, Hull enemyHull, int enemyHealth) {
        this.galaxy = galaxy;
        this.hull = hull;
        this.health = health;
        this.enemyHull = enemyHull;
        this.enemyHealth = enemyHealth;
    }

    static GalaxyState atHome(Hull hull, int health) {
        return new GalaxyState(Galaxy.HOME, hull, health, Hull.NONE, 0);
    }

    /** Where the player is. */
    public Galaxy galaxy() {
        return galaxy;
    }

    /** The player's ship. */
    public Ship ship() {
        return hull.toShip(health);
    }

    /** The enemy, or its wreck with health 0; none at home. */
    public Option<Ship> enemy() {
        return isHome() ? Option.none() : Option.some(enemyHull.toShip(enemyHealth));
    }

    Hull hull() {
        return hull;
    }

    Hold hold() {
        return hull.hold();
    }

    int health() {
        return health;
    }

    Hull enemyHull() {
        return enemyHull;
    }

    int enemyHealth() {
        return enemyHealth;
    }

    boolean isHome() {
        return galaxy == Galaxy.HOME;
    }

    boolean enemyLives() {
        return enemyHealth > 0;
    }

    boolean isWon() {
        return !enemyLives() && galaxy == Galaxy.ISOP;
    }

    boolean isLost() {
        return health == 0;
    }

    boolean isOver() {
        return isLost() || isWon();
    }

    GalaxyState withHealths(int own, int enemy) {
        return own == health && enemy == enemyHealth ? this : new GalaxyState(galaxy, hull, own, enemyHull, enemy);
    }

    GalaxyState withShip(Hull newHull, int newHealth) {
        return new GalaxyState(galaxy, newHull, newHealth, enemyHull, enemyHealth);
    }

    GalaxyState withHolds(Hold own, Hold enemy) {
        return new GalaxyState(galaxy, hull.withHold(own), health, enemyHull.withHold(enemy), enemyHealth);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GalaxyState that
                && health == that.health
                && enemyHealth == that.enemyHealth
                && galaxy == that.galaxy
                && hull.equals(that.hull)
                && enemyHull.equals(that.enemyHull);
    }

    @Override
    public int hashCode() {
        int hash = galaxy.name().hashCode();
        hash = hash * HASH_FACTOR + hull.hashCode();
        hash = hash * HASH_FACTOR + enemyHull.hashCode();
        hash = hash * HASH_FACTOR + health;
        return hash * HASH_FACTOR + enemyHealth;
    }

    @Override
    public String toString() {
        return "GalaxyState[" + Text.nameOf(galaxy) + ", " + ship()
                + enemy().map(enemy -> " against " + enemy).getOrElse("") + "]";
    }
}
