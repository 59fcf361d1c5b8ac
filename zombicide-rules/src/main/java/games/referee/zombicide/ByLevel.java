package games.referee.zombicide;

/** One number for each {@link Level}. */
public record ByLevel(int blue, int yellow, int orange, int red) {
    /** The number for a level. */
    public int at(Level level) {
        return switch (level) {
            case BLUE -> blue;
            case YELLOW -> yellow;
            case ORANGE -> orange;
            case RED -> red;
        };
    }
}
