package games.referee.galaxy;

/** Whose ship a host action is aimed at. */
public enum Target {
    /** The player's. */
    SHIP,
    /** The enemy's. */
    ENEMY
}
