package games.referee.lab.solver;

import games.referee.lab.Solver;
import games.referee.lab.Unsolved.Reason;
import java.util.List;

/**
 * Values every state, one component at a time. Values start at 0 and only rise, so they settle on the least solution,
 * in which endless play is worth nothing.
 */
final class ValueIteration {
    private static final int MOST_SWEEPS = 5_000_000;
    private static final long MOST_BRANCH_VISITS = 10_000_000_000L;
    private static final int VISITS_BETWEEN_REPORTS = 1 << 22;

    private final GameGraph graph;
    private final Components components;
    private final Cycle cycle;
    private final Solver.Listener listener;
    private final long mostVisits;
    private long visits;
    private long nextReport;

    private ValueIteration(GameGraph graph, Components components, Solver.Listener listener) {
        this.graph = graph;
        this.components = components;
        this.cycle = new Cycle(graph, components);
        this.listener = listener;
        this.mostVisits = Math.max(MOST_BRANCH_VISITS, 1000L * graph.firstBranch(graph.moves()));
    }

    /** The values come in pairs: the first side's, and then the second's. */
    static void fill(GameGraph graph, Components components, List<Values> all, Solver.Listener listener) {
        ValueIteration iteration = new ValueIteration(graph, components, listener);
        for (int component = 0; component < components.count(); component++) {
            for (int pair = 0; pair < all.size(); pair += 2) {
                iteration.settle(
                        components.start(component), components.start(component + 1), all.get(pair), all.get(pair + 1));
            }
        }
        listener.valuing(1);
    }

    private void settle(int from, int to, Values first, Values second) {
        report(from, 1);
        if (to - from == 1) {
            int state = components.stateAt(from);
            first.ofStates[state] = first.ofBestMove(state);
            second.ofStates[state] = second.ofBestMove(state);
            return;
        }
        cycle.load(from, to, first, second);
        for (int sweeps = 1; cycle.sweep(); sweeps++) {
            report(from, cycle.branches());
            if (sweeps == MOST_SWEEPS || visits > mostVisits) {
                throw new LimitMet(
                        Reason.NOT_CONVERGED,
                        "The chances in a cycle of " + LimitMet.count(to - from) + " states had not settled after "
                                + LimitMet.count(sweeps) + " sweeps.");
            }
        }
        cycle.store(first, second);
    }

    private void report(int done, int visited) {
        visits += visited;
        if (visits >= nextReport) {
            nextReport = visits + VISITS_BETWEEN_REPORTS;
            listener.valuing((double) done / graph.states());
        }
    }
}
