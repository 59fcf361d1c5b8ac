package games.referee.pig;

/** What the side to move may do. */
public enum PigAction {
    ROLL,
    HOLD
}
