package games.referee.lab.solver;

/** All that matters of a finished game. The winner is -1 if there is none. */
public record Result(int winner, int firstScore, int secondScore) {
    public int payoff(Goal goal) {
        if (goal.isScore()) {
            return goal.side() == 0 ? firstScore : secondScore;
        }
        return winner == goal.side() ? 1 : 0;
    }
}
