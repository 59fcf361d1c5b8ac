package games.referee.harness;

/** The few looks that text has on a terminal. They use its own palette, so they suit light and dark themes. */
public enum Style {
    BOLD("1"),
    FAINT("2"),
    RED("31"),
    GREEN("1;32"),
    CYAN("36");

    private final String code;

    Style(String code) {
        this.code = code;
    }

    /** The text in this style, or as it is where there is no colour. */
    public String on(Io io, String text) {
        return io.hasColour() ? "\033[" + code + "m" + text + "\033[0m" : text;
    }
}
