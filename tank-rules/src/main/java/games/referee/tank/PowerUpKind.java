package games.referee.tank;

/** What a power-up does when a player drives over it. */
public enum PowerUpKind {
    /** The player absorbs shells for a time. */
    SHIELD,
    /** Enemies stand still and hold fire for a time. */
    FREEZE,
    /** Every enemy is hit once. */
    BOMB,
    /** One more life, up to the cap. */
    LIFE,
    /** The player reloads in half the time, until destroyed or the level ends. */
    STAR
}
