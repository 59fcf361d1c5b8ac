package games.referee.lab.search;

import games.referee.core.Rng;
import io.vavr.collection.Seq;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One state in a search tree, which chooses among its actions by UCB1. */
final class SearchNode<S, A> {
    private static final double EXPLORATION = 0.7;

    /** An action, with how it has done for the side that takes it. */
    static final class Edge<S, A> {
        final A action;
        final int side;
        final Map<S, SearchNode<S, A>> children = new HashMap<>();
        private int tries;
        private double rewards;

        Edge(A action, int side) {
            this.action = action;
            this.side = side;
        }

        void record(double reward) {
            tries++;
            rewards += reward;
        }
    }

    private final List<Edge<S, A>> edges = new ArrayList<>();
    private int visits;

    SearchNode(int side, Seq<A> actions, Rng rng) {
        actions.forEach(action -> edges.add(new Edge<>(action, side)));
        // Ties go to the first edge. A random first one keeps a bot with nothing to go on from repeating one move.
        Collections.rotate(edges, rng.die(edges.size()).value());
    }

    boolean hasChoice() {
        return edges.size() > 1;
    }

    Edge<S, A> select() {
        if (visits++ < edges.size()) {
            return edges.get(visits - 1);
        }
        // StrictMath gives the same bits on every JVM, and so the same move.
        double logVisits = StrictMath.log(visits);
        Edge<S, A> best = edges.get(0);
        double bestScore = -1;
        for (Edge<S, A> edge : edges) {
            double score = edge.rewards / edge.tries + EXPLORATION * Math.sqrt(logVisits / edge.tries);
            if (score > bestScore) {
                best = edge;
                bestScore = score;
            }
        }
        return best;
    }

    A mostTried() {
        Comparator<Edge<S, A>> byTries = Comparator.comparingInt(edge -> edge.tries);
        return Collections.max(edges, byTries.thenComparingDouble(edge -> edge.rewards)).action;
    }
}
