package games.referee.lab.solver;

import games.referee.core.Rules;
import games.referee.core.Seats;
import games.referee.core.Status;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.jspecify.annotations.Nullable;

/** Who plays against whom, and for what. A team is the first side, whichever of its seats moves or wins. */
public final class Stakes<S> {
    private final Rules<S, ?, ?> rules;
    private final @Nullable Seats<S, ?> scoring;
    private final boolean isTeam;

    Stakes(Rules<S, ?, ?> rules, @Nullable Seats<S, ?> seats, boolean isToWin) {
        this.rules = rules;
        this.scoring = seats != null && seats.hasScores() && !isToWin ? seats : null;
        this.isTeam = seats != null && seats.isCooperative();
    }

    public boolean hasScores() {
        return scoring != null;
    }

    public int sideToMove(S state) {
        return sideOf(rules.status(state));
    }

    int sideOf(Status status) {
        return isTeam ? 0 : status.side();
    }

    Seq<Goal> goals() {
        Seq<Goal> wins = List.of(Goal.winOf(0), Goal.winOf(1));
        return hasScores() ? wins.append(new Goal(0, true)).append(new Goal(1, true)) : wins;
    }

    public Result resultOf(S over) {
        Status status = rules.status(over);
        int winner = status.kind() == Status.Kind.WON ? sideOf(status) : -1;
        if (scoring == null) {
            return new Result(winner, 0, 0);
        }
        int first = scoring.score(over, 0);
        if (!isTeam) {
            return new Result(winner, first, scoring.count() > 1 ? scoring.score(over, 1) : 0);
        }
        for (int seat = 1; seat < scoring.count(); seat++) {
            if (scoring.score(over, seat) != first) {
                throw LimitMet.scoresClash("The seats are one side, but their scores differ");
            }
        }
        return new Result(winner, first, 0);
    }
}
