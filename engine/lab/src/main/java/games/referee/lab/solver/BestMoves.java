package games.referee.lab.solver;

import games.referee.lab.Solver;
import io.vavr.Lazy;
import java.util.BitSet;

/**
 * Chooses one side's moves. Values alone will not do: a step back and forth keeps a state's value for ever and never
 * wins. So among the moves that keep the value, it takes the nearest to a gain. That takes a search of the whole graph,
 * which waits for the first tie.
 */
final class BestMoves {
    /** Values within this share of each other are equal: well above rounding, and well below the tolerance. */
    private static final double TIE = Solver.TOLERANCE / 1e3;

    private final GameGraph graph;
    private final Values own;
    private final Values others;
    private final Lazy<int[]> toGain;
    private final Lazy<int[]> toEnd;

    BestMoves(GameGraph graph, Values own, Values others) {
        this.graph = graph;
        this.own = own;
        this.others = others;
        toGain = Lazy.of(() -> new Distances(graph)
                .ofMoves(keeping(own), state -> graph.side(state) != own.side, ending -> own.ofEndings[ending] > 0));
        toEnd = Lazy.of(() -> new Distances(graph).ofMoves(keeping(others), state -> false, ending -> true));
    }

    /** The position of the best move among the state's legal actions. A side with nothing to gain denies the other. */
    int in(int state) {
        boolean canGain = own.ofStates[state] > 0;
        Values kept = canGain ? own : others;
        Lazy<int[]> distances = canGain ? toGain : toEnd;
        double best = kept.ofBestMove(state);
        int chosen = -1;
        for (int move = graph.firstMove(state); move < graph.firstMove(state + 1); move++) {
            if (keeps(kept, state, move, best) && (chosen < 0 || isBetter(state, move, chosen, distances.get()))) {
                chosen = move;
            }
        }
        return chosen - graph.firstMove(state);
    }

    /** Of moves equally near, it takes the one that leaves the other side least. */
    private boolean isBetter(int state, int move, int rival, int[] distance) {
        return distance[move] == distance[rival]
                ? others.ofMove(state, move) < (1 - TIE) * others.ofMove(state, rival)
                : distance[move] < distance[rival];
    }

    /** The moves that are best play over one side's value: its own that hold it up, and the other's that hold it down. */
    private BitSet keeping(Values values) {
        BitSet moves = new BitSet(graph.moves());
        for (int state = 0; state < graph.states(); state++) {
            double best = values.ofBestMove(state);
            for (int move = graph.firstMove(state); move < graph.firstMove(state + 1); move++) {
                moves.set(move, keeps(values, state, move, best));
            }
        }
        return moves;
    }

    private static boolean keeps(Values values, int state, int move, double best) {
        return Math.abs(values.ofMove(state, move) - best) <= TIE * best;
    }
}
