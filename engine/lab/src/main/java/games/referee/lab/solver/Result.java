package games.referee.lab.solver;

import games.referee.core.Seats;
import games.referee.core.Status;
import org.jspecify.annotations.Nullable;

/** All that matters of a finished game. The winner is -1 if there is none. */
public record Result(int winner, int firstScore, int secondScore) {
    /** Without seats, the scores are not read. */
    public static <S> Result of(S state, Status status, @Nullable Seats<S, ?> seats) {
        int winner = status.kind() == Status.Kind.WON ? status.side() : -1;
        if (seats == null || !seats.hasScores()) {
            return new Result(winner, 0, 0);
        }
        boolean isSolo = seats.count() == 1 || seats.isCooperative();
        return new Result(winner, seats.score(state, 0), isSolo ? 0 : seats.score(state, 1));
    }

    public int payoff(Goal goal) {
        if (goal.isScore()) {
            return goal.side() == 0 ? firstScore : secondScore;
        }
        return winner == goal.side() ? 1 : 0;
    }
}
