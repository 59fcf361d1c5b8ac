package games.referee.pig;

/** The two banked scores, the side to move (0 or 1), and what it has rolled this turn. */
public record PigState(int firstScore, int secondScore, int side, int turnTotal) {
    int score() {
        return side == 0 ? firstScore : secondScore;
    }

    PigState passTurn(int score) {
        return side == 0 ? new PigState(score, secondScore, 1, 0) : new PigState(firstScore, score, 0, 0);
    }
}
