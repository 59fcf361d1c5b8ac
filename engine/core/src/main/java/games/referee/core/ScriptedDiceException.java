package games.referee.core;

/** A {@linkplain Rng#faces list of faces} did not fit the dice that the rules asked for. Nothing has changed. */
public abstract sealed class ScriptedDiceException extends RuntimeException
        permits OutOfFacesException, NoSuchFaceException {
    private static final long serialVersionUID = 1;

    /** The sides of the die. */
    private final int sides;

    ScriptedDiceException(String message, int sides) {
        super(message);
        this.sides = sides;
    }

    /** The sides of the die that the rules asked for. */
    public int sides() {
        return sides;
    }
}
