package games.referee.lab.solver;

import games.referee.core.Outcome;
import games.referee.core.Rules;
import games.referee.core.Status;
import games.referee.core.Walk;
import games.referee.lab.Unsolved.Reason;
import io.vavr.collection.Seq;

/** Lists every state that play can reach, breadth first, and writes the game down as a graph. */
final class Listing<S, A, E> {
    final Rules<S, A, E> rules;
    private final Walk<S, A, E> walk;
    final StateIndex<S> index = new StateIndex<>();
    final GameGraph graph = new GameGraph();
    final Stakes<S> stakes;
    final Seq<Outcome<S, E>> starts;
    private final Limits limits;
    private long walked;

    Listing(Rules<S, A, E> rules, Stakes<S> stakes, Limits limits, Seq<Outcome<S, E>> starts) {
        this.rules = rules;
        this.stakes = stakes;
        this.starts = starts;
        this.limits = limits;
        this.walk = Walk.of(rules, limits.maxBranches());
        starts.forEach(start -> meet(start.state()));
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
        graph.endState(stakes.sideToMove(state));
    }

    private void follow(S state, double chance) {
        graph.addBranch(meet(state), chance);
        if (++walked % Limits.BRANCHES_BETWEEN_CHECKS == 0) {
            limits.requireRoom(walked, index.size());
            limits.listener().exploring(graph.states(), index.size());
        }
    }

    /** The number of a state that play reaches, or of its ending. */
    int targetFor(S state) {
        return rules.status(state).isOver() ? -1 - graph.endings.find(stakes.resultOf(state)) : index.find(state);
    }

    private int meet(S state) {
        Status status = rules.status(state);
        if (stakes.sideOf(status) > 1) {
            throw new LimitMet(Reason.TOO_MANY_SIDES, "The game has more than two sides.");
        }
        if (status.isOver()) {
            return -1 - graph.endings.findOrAdd(stakes.resultOf(state));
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
