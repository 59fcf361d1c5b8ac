package games.referee.dungeon.play;

/** How a game has ended, other than by the player's death. */
public enum Ending {
    NONE,
    WON,
    DECLARED_WON,
    DECLARED_LOST
}
