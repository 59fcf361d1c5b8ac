package games.referee.core;

/**
 * One line of help.
 *
 * @param syntax how the command is written, such as {@code attack NAME ZOMBIE [WEAPON]}
 * @param summary what it does
 */
public record Usage(String syntax, String summary) {
    /** The command's first word. */
    public String verb() {
        int space = syntax.indexOf(' ');
        return space == -1 ? syntax : syntax.substring(0, space);
    }
}
