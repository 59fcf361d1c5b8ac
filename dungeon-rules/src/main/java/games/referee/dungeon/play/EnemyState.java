package games.referee.dungeon.play;

/**
 * A living enemy, but for its cell, which {@link Enemies} keeps.
 *
 * @param glyph stands for its kind in the {@link Rulebook}
 * @param seenAs the id by which the player knows it, or 0
 */
public record EnemyState(int id, char glyph, int hp, int seenAs) {
    EnemyState withHp(int left) {
        return new EnemyState(id, glyph, left, seenAs);
    }
}
