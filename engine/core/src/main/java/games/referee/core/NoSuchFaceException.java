package games.referee.core;

/** The next face in the list is one that the die lacks, such as 7 for a d6. */
public final class NoSuchFaceException extends ScriptedDiceException {
    private static final long serialVersionUID = 1;

    /** The face that was given. */
    private final int face;

    NoSuchFaceException(int face, int sides) {
        super("The next face in the list is " + face + ", but the die is a d" + sides + ".", sides);
        this.face = face;
    }

    /** The face that was given. */
    public int face() {
        return face;
    }
}
