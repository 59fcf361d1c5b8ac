package games.referee.galaxy;

/** Who fired a shot. */
public enum Shooter {
    /** The player's ship, at the enemy. */
    PLAYER,
    /** The enemy, at the player's ship. */
    ENEMY
}
