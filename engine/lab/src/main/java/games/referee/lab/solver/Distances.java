package games.referee.lab.solver;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;

/** Searches a graph backward from its endings, to find how few moves away they are if the dice are kind. */
final class Distances {
    static final int NEVER = Integer.MAX_VALUE;

    private final GameGraph graph;
    private final int[] stateOfMove;
    private final int[] firstArrival;
    private final int[] arrivingMoves;

    Distances(GameGraph graph) {
        this.graph = graph;
        int branches = graph.firstBranch(graph.moves());
        stateOfMove = new int[graph.moves()];
        for (int state = 0; state < graph.states(); state++) {
            Arrays.fill(stateOfMove, graph.firstMove(state), graph.firstMove(state + 1), state);
        }
        firstArrival = new int[slotOf(graph.states()) + 1];
        for (int branch = 0; branch < branches; branch++) {
            firstArrival[slotOf(graph.target(branch))]++;
        }
        for (int slot = 1; slot < firstArrival.length; slot++) {
            firstArrival[slot] += firstArrival[slot - 1];
        }
        arrivingMoves = new int[branches];
        for (int move = 0; move < graph.moves(); move++) {
            for (int branch = graph.firstBranch(move); branch < graph.firstBranch(move + 1); branch++) {
                arrivingMoves[--firstArrival[slotOf(graph.target(branch))]] = move;
            }
        }
    }

    /**
     * For each move, its distance from one of the endings aimed at, by the given moves alone, or {@link #NEVER}.
     *
     * @param delays the states whose mover takes the longest way, rather than the shortest
     */
    int[] ofMoves(BitSet moves, IntPredicate delays, IntPredicate isAim) {
        int[] movesAwaited = new int[graph.states()];
        for (int move = moves.nextSetBit(0); move >= 0; move = moves.nextSetBit(move + 1)) {
            int state = stateOfMove[move];
            movesAwaited[state] = delays.test(state) ? movesAwaited[state] + 1 : 1;
        }
        int[] distances = new int[graph.moves()];
        Arrays.fill(distances, NEVER);
        Ints frontier = new Ints();
        for (int ending = 0; ending < graph.endings.size(); ending++) {
            if (isAim.test(ending)) {
                frontier.add(-1 - ending);
            }
        }
        for (int distance = 1; !frontier.isEmpty(); distance++) {
            Ints next = new Ints();
            while (!frontier.isEmpty()) {
                int slot = slotOf(frontier.removeLast());
                for (int arrival = firstArrival[slot]; arrival < firstArrival[slot + 1]; arrival++) {
                    int move = arrivingMoves[arrival];
                    if (moves.get(move) && distances[move] == NEVER) {
                        distances[move] = distance;
                        if (--movesAwaited[stateOfMove[move]] == 0) {
                            next.add(stateOfMove[move]);
                        }
                    }
                }
            }
            frontier = next;
        }
        return distances;
    }

    /** Endings come before states. */
    private int slotOf(int target) {
        return target + graph.endings.size();
    }
}
