package games.referee.lab.solver;

import games.referee.core.Game;
import games.referee.core.Seats;
import games.referee.core.Walk;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** What a step tells each seat. All that a seat knows is the run of these. A team that sees alike is one seat. */
final class Sight<S, A, E> {
    /** The seat's own part in the step, what it then sees, and what it may do next. */
    record Seen<A>(Option<A> own, Object view, Seq<?> events, Seq<A> moves) {}

    final Game<?, S, A, E> game;
    final Limits limits;
    private final Seats<S, A> seats;
    private final Walk<S, A, E> walk;
    private final boolean isTeam;
    private final boolean isFaceUp;
    private long walked;

    Sight(Game<?, S, A, E> game, Limits limits, boolean isFaceUp) {
        this.isFaceUp = isFaceUp;
        this.game = game;
        this.limits = limits;
        seats = game.seats();
        walk = Walk.of(game.rules(), limits.maxBranches()).hearing(event -> true);
        isTeam = seats.isCooperative() && seats.seeAlike();
    }

    int seats() {
        return isTeam ? 1 : seats.count();
    }

    boolean isOver(S state) {
        return game.rules().status(state).isOver();
    }

    Seq<A> moves(S state, int seat) {
        if (isTeam || (!seats.takeTurns() && seat >= seats())) {
            return seat == 0 ? game.rules().legalActions(state) : List.empty();
        }
        return seats.moves(state, seat);
    }

    Option<A> moveOf(S state, A action, int seat) {
        if (isTeam || (!seats.takeTurns() && seat >= seats())) {
            return Option.when(seat == 0, action);
        }
        return seats.moveOf(state, action, seat);
    }

    Seen<A> seen(S before, Option<A> own, Seq<E> events, S after, int seat) {
        return new Seen<>(
                own,
                isFaceUp ? after : game.perspective().view(after, seat),
                game.perspective().events(before, events, after, seat),
                moves(after, seat));
    }

    /** Walks an action with all its events. */
    void forEach(S state, A action, int statesSoFar, Walk.Visitor<S, E> each) {
        Walk.Visitor<S, E> counting = (next, events, chance) -> {
            each.visit(next, events, chance);
            if (++walked % Limits.BRANCHES_BETWEEN_CHECKS == 0) {
                limits.requireRoom(walked, statesSoFar);
                limits.listener().exploring(statesSoFar, statesSoFar);
            }
        };
        if (walk.forEach(state, action, counting).isDefined()) {
            throw limits.tooManyWays("With the events that the seats may see, one action");
        }
    }
}
