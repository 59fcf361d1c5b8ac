package games.referee.benchmarks;

import games.referee.galaxy.Ship;

/** What {@link GalaxyPlay} does, in place, with no events and no allocation. */
final class GalaxyFloor {
    final FloorDice dice;
    int health;
    int enemyHealth;
    private final int fullHealth;
    private final int fullEnemyHealth;
    private final int missesUpTo;
    private final int enemyMissesUpTo;
    private final int damage;
    private final int enemyDamage;

    GalaxyFloor(long seed, Ship ship, Ship enemy) {
        dice = new FloorDice(seed);
        fullHealth = ship.health();
        fullEnemyHealth = enemy.health();
        health = fullHealth;
        enemyHealth = fullEnemyHealth;
        missesUpTo = 10 - ship.luck();
        enemyMissesUpTo = 10 - enemy.luck();
        damage = (10 * ship.strength() + enemy.armor() - 1) / enemy.armor();
        enemyDamage = (10 * enemy.strength() + ship.armor() - 1) / ship.armor();
    }

    int play(int attacks) {
        int own = health;
        int enemy = enemyHealth;
        for (int i = 0; i < attacks; i++) {
            if (own <= 0 || enemy <= 0) {
                own = fullHealth;
                enemy = fullEnemyHealth;
            }
            // No processor can predict a hit, so the sign of a difference masks the damage in place of a branch.
            enemy -= damage & ((missesUpTo - dice.die(10)) >> 31);
            if (enemy > 0) {
                own -= enemyDamage & ((enemyMissesUpTo - dice.die(10)) >> 31);
            }
        }
        health = Math.max(0, own);
        enemyHealth = Math.max(0, enemy);
        return health;
    }
}
