package games.referee.core;

/** The list of faces ran out. Ask for a die with {@link #sides()} sides, add its face to the list and apply again. */
public final class OutOfFacesException extends ScriptedDiceException {
    private static final long serialVersionUID = 1;

    OutOfFacesException(int sides) {
        super("The list of faces ran out: a d" + sides + " is needed next.", sides);
    }
}
