package games.referee.zombicide;

/** A survivor's rank, and the game's. The constants are in rising order. */
public enum Level {
    /** Where everyone starts. */
    BLUE,
    /** The second level. */
    YELLOW,
    /** The third level. */
    ORANGE,
    /** The highest level. */
    RED
}
