package games.referee.lab.solver;

import games.referee.lab.Solver;
import games.referee.lab.Unsolved.Reason;

/**
 * Works out each side's chance of winning in every state, one component at a time. Values start at 0 and only rise, so
 * they settle on the least solution, in which endless play is worth nothing.
 */
public final class ValueIteration {
    /**
     * A sweep that raises nothing by more than this share ends a component. What is then still missing is at most this
     * for each move left to play, so it is set as near to the precision of a double as rounding allows.
     */
    private static final double SETTLED = Solver.TOLERANCE / 1e6;

    private static final int MOST_SWEEPS = 5_000_000;
    private static final long MOST_BRANCH_VISITS = 10_000_000_000L;
    private static final int VISITS_BETWEEN_REPORTS = 1 << 22;

    private final GameGraph graph;
    private final Components components;
    private final Solver.Listener listener;
    private final long mostVisits;
    private long visits;
    private long nextReport;

    private ValueIteration(GameGraph graph, Solver.Listener listener) {
        this.graph = graph;
        this.components = new Components(graph);
        this.listener = listener;
        this.mostVisits = Math.max(MOST_BRANCH_VISITS, 1000L * graph.firstBranch(graph.moves()));
    }

    /** The chances by side, then by state. */
    public static double[][] winChances(GameGraph graph, Solver.Listener listener) {
        ValueIteration iteration = new ValueIteration(graph, listener);
        double[][] wins = new double[2][graph.states()];
        for (int component = 0; component < iteration.components.count(); component++) {
            iteration.settle(component, 0, wins[0]);
            iteration.settle(component, 1, wins[1]);
        }
        listener.valuing(1);
        return wins;
    }

    private void settle(int component, int side, double[] wins) {
        int from = components.start(component);
        int to = components.start(component + 1);
        for (int sweeps = 1; sweep(from, to, side, wins) && to - from > 1; sweeps++) {
            if (sweeps == MOST_SWEEPS || visits > mostVisits) {
                throw new LimitMet(
                        Reason.NOT_CONVERGED,
                        "The chances in a cycle of " + LimitMet.count(to - from) + " states had not settled after "
                                + LimitMet.count(sweeps) + " sweeps.");
            }
        }
    }

    private boolean sweep(int from, int to, int side, double[] wins) {
        boolean rose = false;
        for (int position = from; position < to; position++) {
            int state = components.stateAt(position);
            double value = valueOf(state, side, wins);
            if (value > wins[state]) {
                rose |= value - wins[state] > SETTLED * value;
                wins[state] = value;
            }
            visits += graph.firstBranchOfState(state + 1) - graph.firstBranchOfState(state);
        }
        if (visits >= nextReport) {
            nextReport = visits + VISITS_BETWEEN_REPORTS;
            listener.valuing((double) from / graph.states());
        }
        return rose;
    }

    private double valueOf(int state, int side, double[] wins) {
        boolean isOwnMove = graph.side(state) == side;
        double best = isOwnMove ? 0 : 1;
        for (int move = graph.firstMove(state), end = graph.firstMove(state + 1); move < end; move++) {
            double value = graph.valueOf(state, move, side, wins);
            if (isOwnMove ? value > best : value < best) {
                best = value;
            }
        }
        return best;
    }
}
