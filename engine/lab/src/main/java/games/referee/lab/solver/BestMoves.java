package games.referee.lab.solver;

import games.referee.lab.Solver;
import java.util.BitSet;

/**
 * Chooses a move in every state. Values alone will not do: a step back and forth keeps a state's value for ever and
 * never wins. So among the moves that keep the value, a side takes the nearest to its win.
 */
public final class BestMoves {
    /** Values within this share of each other are equal: well above rounding, and well below the tolerance. */
    private static final double TIE = Solver.TOLERANCE / 1e3;

    private final GameGraph graph;
    private final double[][] wins;
    private final Distances distances;
    private final int[] best;

    private BestMoves(GameGraph graph, double[][] wins) {
        this.graph = graph;
        this.wins = wins;
        this.distances = new Distances(graph);
        this.best = new int[graph.states()];
    }

    /** For each state, the position of its best move among its legal actions. */
    public static int[] of(GameGraph graph, double[][] wins) {
        BestMoves moves = new BestMoves(graph, wins);
        BitSet keepFirst = moves.movesKeepingChanceOf(0);
        BitSet keepSecond = moves.movesKeepingChanceOf(1);
        moves.chooseFor(0, keepFirst, keepSecond);
        moves.chooseFor(1, keepSecond, keepFirst);
        return moves.best;
    }

    private void chooseFor(int side, BitSet keepOwn, BitSet keepOthers) {
        int[] toWin = distances.ofMoves(keepOwn, state -> graph.side(state) != side, GameGraph.winOf(side));
        int[] toEnd = distances.ofMoves(
                keepOthers, state -> false, GameGraph.winOf(0), GameGraph.winOf(1), GameGraph.NOBODY_WINS);
        for (int state = 0; state < graph.states(); state++) {
            if (graph.side(state) == side) {
                best[state] =
                        wins[side][state] > 0 ? nearest(state, keepOwn, toWin) : nearest(state, keepOthers, toEnd);
            }
        }
    }

    /** The moves that are best play over one side's chance: its own that hold it up, and the other's that hold it down. */
    private BitSet movesKeepingChanceOf(int side) {
        BitSet moves = new BitSet(graph.moves());
        for (int state = 0; state < graph.states(); state++) {
            boolean isOwnMove = graph.side(state) == side;
            double[] gains = new double[graph.firstMove(state + 1) - graph.firstMove(state)];
            double most = -1;
            for (int i = 0; i < gains.length; i++) {
                double value = graph.valueOf(state, graph.firstMove(state) + i, side, wins[side]);
                gains[i] = isOwnMove ? value : -value;
                most = Math.max(most, gains[i]);
            }
            for (int i = 0; i < gains.length; i++) {
                moves.set(graph.firstMove(state) + i, gains[i] >= most - TIE * Math.abs(most));
            }
        }
        return moves;
    }

    /** Of moves equally near, it takes the one that leaves the other side least. */
    private int nearest(int state, BitSet candidates, int[] distance) {
        int other = 1 - graph.side(state);
        int chosen = candidates.nextSetBit(graph.firstMove(state));
        for (int move = chosen + 1; move < graph.firstMove(state + 1); move++) {
            if (candidates.get(move)
                    && (distance[move] < distance[chosen]
                            || (distance[move] == distance[chosen]
                                    && graph.valueOf(state, move, other, wins[other])
                                            < (1 - TIE) * graph.valueOf(state, chosen, other, wins[other])))) {
                chosen = move;
            }
        }
        return chosen - graph.firstMove(state);
    }
}
