package games.referee.lab.solver;

import games.referee.lab.Solver;
import games.referee.lab.Unsolved.Reason;
import java.util.Arrays;
import java.util.List;

/**
 * Values every state, one component at a time. Values start at 0 and only rise, so they settle on the least solution,
 * in which endless play is worth nothing. A cycle is swept many times, so it is first copied into small arrays that stay
 * in the processor's cache, with all that lies outside it added up.
 */
final class ValueIteration {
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
    private final int[] positionOf;
    private long visits;
    private long nextReport;

    private ValueIteration(GameGraph graph, Components components, Solver.Listener listener) {
        this.graph = graph;
        this.components = components;
        this.listener = listener;
        this.mostVisits = Math.max(MOST_BRANCH_VISITS, 1000L * graph.firstBranch(graph.moves()));
        this.positionOf = new int[graph.states()];
        for (int position = 0; position < graph.states(); position++) {
            positionOf[components.stateAt(position)] = position;
        }
    }

    static void fill(GameGraph graph, Components components, List<Values> all, Solver.Listener listener) {
        ValueIteration iteration = new ValueIteration(graph, components, listener);
        List<Values> open = all.stream()
                .filter(values -> Arrays.stream(values.ofEndings).anyMatch(gain -> gain > 0))
                .toList();
        for (int component = 0; component < components.count(); component++) {
            iteration.settle(components.start(component), components.start(component + 1), open);
        }
        listener.valuing(1);
    }

    private void settle(int from, int to, List<Values> all) {
        report(from, 1);
        if (to - from == 1) {
            int state = components.stateAt(from);
            all.forEach(values -> values.ofStates[state] = values.ofBestMove(state));
        } else {
            all.forEach(new Cycle(from, to)::settle);
        }
    }

    private void report(int done, int visited) {
        visits += visited;
        if (visits >= nextReport) {
            nextReport = visits + VISITS_BETWEEN_REPORTS;
            listener.valuing((double) done / graph.states());
        }
    }

    /** One component, with its states, moves and inner branches numbered from 0. */
    private final class Cycle {
        private final int from;
        private final int size;
        private final boolean[] isFirstSides;
        private final int[] firstMove;
        private final int[] firstBranch;
        private final int[] targets;
        private final double[] chances;

        Cycle(int from, int to) {
            this.from = from;
            size = to - from;
            isFirstSides = new boolean[size];
            firstMove = new int[size + 1];
            int branches = 0;
            for (int i = 0; i < size; i++) {
                int state = components.stateAt(from + i);
                isFirstSides[i] = graph.side(state) == 0;
                firstMove[i + 1] = firstMove[i] + graph.firstMove(state + 1) - graph.firstMove(state);
                branches += graph.firstBranchOfState(state + 1) - graph.firstBranchOfState(state);
            }
            firstBranch = new int[firstMove[size] + 1];
            targets = new int[branches];
            chances = new double[branches];
            for (int i = 0; i < size; i++) {
                int state = components.stateAt(from + i);
                for (int move = firstMove[i]; move < firstMove[i + 1]; move++) {
                    copy(state, graph.firstMove(state) + move - firstMove[i], move);
                }
            }
        }

        /** Leaving out a move's own loop settles "try again" at once, however long the odds. */
        private void copy(int state, int move, int copy) {
            int next = firstBranch[copy];
            double leaves = 0;
            for (int branch = graph.firstBranch(move), end = graph.firstBranch(move + 1); branch < end; branch++) {
                int target = graph.target(branch);
                if (target != state) {
                    leaves += graph.chance(branch);
                    if (target >= 0 && positionOf[target] >= from) {
                        targets[next] = positionOf[target] - from;
                        chances[next++] = graph.chance(branch);
                    }
                }
            }
            for (int branch = firstBranch[copy]; branch < next; branch++) {
                chances[branch] /= leaves;
            }
            firstBranch[copy + 1] = next;
        }

        void settle(Values values) {
            // The cycle's own states are still at 0, so a move's value is just what it gains by leaving.
            double[] exits = new double[firstMove[size]];
            for (int i = 0; i < size; i++) {
                int state = components.stateAt(from + i);
                for (int move = firstMove[i]; move < firstMove[i + 1]; move++) {
                    exits[move] = values.ofMove(state, graph.firstMove(state) + move - firstMove[i]);
                }
            }
            double[] found = new double[size];
            for (int sweeps = 1; sweep(values.side == 0, exits, found); sweeps++) {
                report(from, firstBranch[exits.length]);
                if (sweeps == MOST_SWEEPS || visits > mostVisits) {
                    throw new LimitMet(
                            Reason.NOT_CONVERGED,
                            "The chances in a cycle of " + LimitMet.count(size) + " states had not settled after "
                                    + LimitMet.count(sweeps) + " sweeps.");
                }
            }
            for (int i = 0; i < size; i++) {
                values.ofStates[components.stateAt(from + i)] = found[i];
            }
        }

        private boolean sweep(boolean forFirstSide, double[] exits, double[] found) {
            boolean rose = false;
            for (int i = 0; i < size; i++) {
                boolean isOwnMove = isFirstSides[i] == forFirstSide;
                double best = isOwnMove ? 0 : Double.MAX_VALUE;
                for (int move = firstMove[i]; move < firstMove[i + 1]; move++) {
                    double value = exits[move];
                    for (int branch = firstBranch[move]; branch < firstBranch[move + 1]; branch++) {
                        value += chances[branch] * found[targets[branch]];
                    }
                    if (isOwnMove ? value > best : value < best) {
                        best = value;
                    }
                }
                if (best > found[i]) {
                    rose |= best - found[i] > SETTLED * best;
                    found[i] = best;
                }
            }
            return rose;
        }
    }
}
