package games.referee.core.level;

import games.referee.core.Text;

/**
 * Something wrong in a level, or worth a warning, and its place as an editor shows it.
 *
 * @param source the name of the level's text, such as its file name; may be empty
 * @param line the line, from 1
 * @param column the column, in characters from 1
 * @param message the cause, and the way out where there is one
 */
public record LevelProblem(String source, int line, int column, String message) {
    /** The problem as {@code cave.txt, line 3, column 7: message}. */
    @Override
    public String toString() {
        String prefix = source.isEmpty() ? "" : Text.printable(source) + ", ";
        return prefix + "line " + line + ", column " + column + ": " + message;
    }
}
