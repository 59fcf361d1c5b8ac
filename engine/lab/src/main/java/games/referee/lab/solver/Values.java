package games.referee.lab.solver;

import java.util.Arrays;

/**
 * What a side can make sure of in every state, as a gain over its worst result. Endless play gains nothing.
 */
final class Values {
    final int side;

    /** For a chance of winning it is 0, and for a score the lowest that any ending gives. */
    final double worst;

    final double[] ofEndings;

    /** They are 0 until {@link ValueIteration} fills them in. */
    final double[] ofStates;

    private final GameGraph graph;

    Values(GameGraph graph, Goal goal) {
        double[] payoffs = graph.payoffs(goal);
        this.graph = graph;
        this.side = goal.side();
        this.worst = goal.isScore() ? Arrays.stream(payoffs).min().orElse(0) : 0;
        this.ofEndings = Arrays.stream(payoffs).map(payoff -> payoff - worst).toArray();
        this.ofStates = new double[graph.states()];
    }

    double of(int target) {
        return target >= 0 ? ofStates[target] : ofEndings[-1 - target];
    }

    /** A move that may leave the state as it was is valued as if repeated until it does not. */
    double ofMove(int state, int move) {
        double value = 0;
        double leaves = 0;
        for (int branch = graph.firstBranch(move), end = graph.firstBranch(move + 1); branch < end; branch++) {
            int target = graph.target(branch);
            if (target != state) {
                leaves += graph.chance(move, branch);
                value += graph.chance(move, branch) * of(target);
            }
        }
        return leaves == 0 ? 0 : value / leaves;
    }

    /** The value of a state's best move, for whoever is to move. */
    double ofBestMove(int state) {
        boolean isOwnMove = graph.side(state) == side;
        double best = ofMove(state, graph.firstMove(state));
        for (int move = graph.firstMove(state) + 1, end = graph.firstMove(state + 1); move < end; move++) {
            double value = ofMove(state, move);
            best = isOwnMove ? Math.max(best, value) : Math.min(best, value);
        }
        return best;
    }
}
