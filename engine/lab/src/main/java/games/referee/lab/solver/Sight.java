package games.referee.lab.solver;

import games.referee.core.Game;
import games.referee.core.Outcome;
import games.referee.core.Seats;
import games.referee.core.Walk;
import games.referee.lab.Unsolved.Reason;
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
    private final boolean hasSecondMover;
    private final boolean isFaceUp;
    private long walked;

    Sight(Game<?, S, A, E> game, GameGraph graph, Limits limits, boolean isFaceUp) {
        this.game = game;
        this.limits = limits;
        this.isFaceUp = isFaceUp;
        seats = game.seats();
        walk = Walk.of(game.rules(), limits.maxBranches()).hearing(event -> true);
        hasSecondMover = graph.hasSecondMover();
    }

    /** A count that the descriptor does not give comes from random games, which may have missed a side. */
    int seats() {
        return isTeam() ? 1 : Math.max(seats.count(), hasSecondMover ? 2 : 1);
    }

    private boolean isTeam() {
        return seats.isCooperative() && seats.seeAlike();
    }

    boolean isOver(S state) {
        return game.rules().status(state).isOver();
    }

    Seq<A> moves(S state, int seat) {
        if (seats() == 1) {
            return seat == 0 ? game.rules().legalActions(state) : List.empty();
        }
        return seats.moves(state, seat);
    }

    Option<A> moveOf(S state, A action, int seat) {
        return seats() == 1 ? Option.when(seat == 0, action) : seats.moveOf(state, action, seat);
    }

    /** A view that does not equal itself made again would seem to tell every state from every other. */
    Object view(S state, int seat) {
        Object view = game.perspective().view(state, seat);
        Object again = game.perspective().view(state, seat);
        if (!view.equals(again) || view.hashCode() != again.hashCode()) {
            throw new LimitMet(
                    Reason.TOO_MANY_STATES,
                    "view-without-equals",
                    "Two views of one state differ, so secrets cannot be found. Give "
                            + view.getClass().getName() + " and all that it holds an equals and a hashCode.");
        }
        return view;
    }

    Seen<A> seen(S before, Option<A> own, Seq<E> events, S after, int seat) {
        return new Seen<>(
                own,
                isFaceUp ? after : view(after, seat),
                game.perspective().events(before, events, after, seat),
                moves(after, seat));
    }

    /** The set-up's outcomes with all their events; none if there are too many. */
    Option<Seq<Outcome<S, E>>> setUps() {
        return walk.setUps().toOption();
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
