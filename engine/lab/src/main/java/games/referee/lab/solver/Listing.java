package games.referee.lab.solver;

import games.referee.core.Outcome;
import games.referee.core.Rules;
import games.referee.core.Seats;
import games.referee.core.Status;
import games.referee.core.Walk;
import games.referee.lab.Unsolved.Reason;
import io.vavr.collection.Seq;
import org.jspecify.annotations.Nullable;

/** Lists every state that play can reach, breadth first, and writes the game down as a graph. */
final class Listing<S, A, E> {
    final Rules<S, A, E> rules;
    private final Walk<S, A, E> walk;
    final StateIndex<S> index = new StateIndex<>();
    final GameGraph graph = new GameGraph();
    private final @Nullable Seats<S, A> seats;
    private final Limits limits;
    private long walked;

    Listing(Rules<S, A, E> rules, @Nullable Seats<S, A> seats, Limits limits, Seq<Outcome<S, E>> starts) {
        this.rules = rules;
        this.seats = seats;
        this.limits = limits;
        this.walk = Walk.of(rules, limits.maxBranches());
        starts.forEach(start -> targetFor(start.state()));
        Walk.Visitor<S, E> follow = (state, events, chance) -> follow(state, chance);
        for (int number = 0; number < index.size(); number++) {
            expand(index.state(number), follow);
        }
        limits.listener().exploring(index.size(), index.size());
    }

    private void expand(S state, Walk.Visitor<S, E> follow) {
        Seq<A> actions = rules.legalActions(state);
        if (actions.isEmpty()) {
            throw new IllegalStateException("The game is not over, yet it has no legal action in " + state);
        }
        for (A action : actions) {
            if (walk.forEach(state, action, follow).isDefined()) {
                throw limits.tooManyWays("One action");
            }
            graph.endMove();
        }
        graph.endState(rules.status(state).side());
    }

    private void follow(S state, double chance) {
        graph.addBranch(targetFor(state), chance);
        if (++walked % Limits.BRANCHES_BETWEEN_CHECKS == 0) {
            limits.requireRoom(walked, index.size());
            limits.listener().exploring(graph.states(), index.size());
        }
    }

    /** The number of a state or of its ending. Once the graph is built, it is only for states that play reaches. */
    int targetFor(S state) {
        Status status = rules.status(state);
        if (status.side() > 1) {
            throw new LimitMet(Reason.TOO_MANY_SIDES, "The game has more than two sides.");
        }
        if (status.isOver()) {
            return -1 - graph.endings.findOrAdd(Result.of(state, status, seats));
        }
        int number = index.findOrAdd(state);
        if (number >= limits.maxStates()) {
            throw new LimitMet(
                    Reason.TOO_MANY_STATES,
                    "The game has more than " + LimitMet.count(limits.maxStates()) + " states.");
        }
        return number;
    }
}
