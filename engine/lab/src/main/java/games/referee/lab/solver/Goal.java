package games.referee.lab.solver;

/** What one side plays for, while the other plays against it: its score, or else its chance of winning. */
public record Goal(int side, boolean isScore) {
    public static Goal winOf(int side) {
        return new Goal(side, false);
    }
}
