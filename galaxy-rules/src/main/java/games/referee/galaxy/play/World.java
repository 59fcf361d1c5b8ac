package games.referee.galaxy.play;

import games.referee.galaxy.Cargo;
import games.referee.galaxy.EnemyKind;
import games.referee.galaxy.Galaxy;
import io.vavr.collection.Seq;

/** What a state holds. At home the enemy is {@link Hull#NONE}, with no health. */
public record World(Galaxy galaxy, Hull hull, int health, Hull enemyHull, int enemyHealth) {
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
        return !enemyLives() && galaxy == Galaxy.ISOP;
    }

    public boolean isLost() {
        return health == 0;
    }

    public boolean isOver() {
        return isLost() || isWon();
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
