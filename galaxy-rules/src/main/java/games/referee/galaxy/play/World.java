package games.referee.galaxy.play;

import games.referee.galaxy.Cargo;
import games.referee.galaxy.EnemyKind;
import games.referee.galaxy.Galaxy;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** What a state holds. At home the enemy is {@link Hull#NONE}, with no health. The verdict is a host's, if one ended the game. */
public record World(
        Galaxy galaxy,
        Hull hull,
        int health,
        Hull enemyHull,
        int enemyHealth,
        @Nullable Boolean verdict) {
    public World(Galaxy galaxy, Hull hull, int health, Hull enemyHull, int enemyHealth) {
        this(galaxy, hull, health, enemyHull, enemyHealth, null);
    }

    public static World atHome(Hull hull, int health) {
        return new World(Galaxy.HOME, hull, health, Hull.NONE, 0);
    }

    public Seq<Cargo> hold() {
        return hull.hold();
    }

    public EnemyKind enemyKind() {
        return galaxy.enemyKind().get();
    }

    public boolean isHome() {
        return galaxy == Galaxy.HOME;
    }

    public boolean enemyLives() {
        return enemyHealth > 0;
    }

    public boolean isWon() {
        return verdict == null ? !enemyLives() && galaxy == Galaxy.ISOP : verdict;
    }

    public boolean isLost() {
        return verdict == null ? health == 0 : !verdict;
    }

    public boolean isOver() {
        return isLost() || isWon();
    }

    public Option<Boolean> declaredWon() {
        return Option.of(verdict);
    }

    /** The game as a host ended it. Nothing follows, so no other change carries the verdict over. */
    public World declared(boolean won) {
        return new World(galaxy, hull, health, enemyHull, enemyHealth, won);
    }

    World without(Cargo cargo) {
        return withShip(hull.withHold(hold().remove(cargo)), health);
    }

    World withHealths(int own, int enemy) {
        return own == health && enemy == enemyHealth ? this : new World(galaxy, hull, own, enemyHull, enemy);
    }

    World withShip(Hull newHull, int newHealth) {
        return new World(galaxy, newHull, newHealth, enemyHull, enemyHealth);
    }

    World withHolds(Seq<Cargo> own, Seq<Cargo> enemy) {
        return new World(galaxy, hull.withHold(own), health, enemyHull.withHold(enemy), enemyHealth);
    }

    /** A record's own factor of 31 lets small stats cancel out, which would slow the solver. */
    @Override
    public int hashCode() {
        int hash = (galaxy.hashCode() * 1_000_003 + hull.hashCode()) * 1_000_003 + enemyHull.hashCode();
        return (hash * 1_000_003 + health) * 1_000_003 + enemyHealth;
    }
}
