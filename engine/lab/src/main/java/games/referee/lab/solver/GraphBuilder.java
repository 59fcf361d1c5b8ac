package games.referee.lab.solver;

import games.referee.core.Fraction;
import games.referee.core.Outcome;
import games.referee.core.Rejection;
import games.referee.core.Rules;
import games.referee.core.Status;
import games.referee.core.TooManyBranches;
import games.referee.lab.Solver;
import games.referee.lab.Unsolved.Reason;
import games.referee.lab.odds.Branches;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Lists every state that play can reach, breadth first, and writes the game down as a graph. */
public final class GraphBuilder<S, A, E> {
    private static final int BRANCHES_BETWEEN_CHECKS = 4096;

    private final Rules<S, A, E> rules;
    private final StateIndex<S> index;
    private final int maxStates;
    private final int maxBranches;
    private final long maxWalked;
    private final Solver.Listener listener;
    private final GameGraph graph = new GameGraph();
    private long walked;

    public GraphBuilder(
            Rules<S, A, E> rules, StateIndex<S> index, int maxStates, int maxBranches, Solver.Listener listener) {
        this.listener = listener;
        this.rules = rules;
        this.index = index;
        this.maxStates = maxStates;
        this.maxBranches = maxBranches;
        this.maxWalked = Math.max(15_000_000, 10L * maxStates);
    }

    public GameGraph build(S start) {
        targetFor(start);
        for (int number = 0; number < index.size(); number++) {
            expand(index.state(number));
        }
        listener.exploring(index.size(), index.size());
        return graph;
    }

    private void expand(S state) {
        Seq<A> actions = rules.legalActions(state);
        if (actions.isEmpty()) {
            throw new IllegalStateException("The game is not over, yet it has no legal action in " + state);
        }
        for (A action : actions) {
            Option<Rejection> refusal = Branches.forEach(rules, state, action, maxBranches, this::follow);
            if (refusal.isDefined()) {
                throw refused(action, refusal.get());
            }
            graph.endMove();
        }
        graph.endState(rules.status(state).side());
    }

    private void follow(Outcome<S, E> outcome) {
        graph.addBranch(targetFor(outcome.state()), asDouble(outcome.probability()));
        if (++walked % BRANCHES_BETWEEN_CHECKS == 0) {
            requireRoom();
            listener.exploring(graph.states(), index.size());
        }
    }

    private int targetFor(S state) {
        Status status = rules.status(state);
        if (status.side() > 1) {
            throw new LimitMet(Reason.TOO_MANY_SIDES, "The game has more than two sides.");
        }
        if (status.isOver()) {
            return status.kind() == Status.Kind.WON ? GameGraph.winOf(status.side()) : GameGraph.NOBODY_WINS;
        }
        int number = index.findOrAdd(state);
        if (number >= maxStates) {
            throw new LimitMet(
                    Reason.TOO_MANY_STATES, "The game has more than " + LimitMet.count(maxStates) + " states.");
        }
        return number;
    }

    private RuntimeException refused(A action, Rejection why) {
        return why instanceof TooManyBranches
                ? new LimitMet(
                        Reason.TOO_MANY_BRANCHES,
                        "One action can turn out in more than " + LimitMet.count(maxBranches) + " ways.")
                : new IllegalStateException("The legal action " + action + " was rejected: " + why.message());
    }

    private void requireRoom() {
        if (walked > maxWalked) {
            throw new LimitMet(
                    Reason.TOO_MANY_BRANCHES,
                    "The game has more than " + LimitMet.count(maxWalked) + " branches in all" + statesSoFar());
        }
        // What is in use may be garbage, and only a collection can tell.
        if (heapInUse() > 0.85) {
            System.gc();
            if (heapInUse() > 0.7) {
                throw new LimitMet(Reason.OUT_OF_MEMORY, LimitMet.doesNotFit() + statesSoFar());
            }
        }
    }

    private String statesSoFar() {
        return ", with " + LimitMet.count(index.size()) + " states found so far.";
    }

    private static double heapInUse() {
        Runtime runtime = Runtime.getRuntime();
        return (double) (runtime.totalMemory() - runtime.freeMemory()) / (double) runtime.maxMemory();
    }

    private static double asDouble(Fraction chance) {
        return chance.denominator().bitLength() <= 53
                ? chance.numerator().doubleValue() / chance.denominator().doubleValue()
                : chance.doubleValue();
    }
}
