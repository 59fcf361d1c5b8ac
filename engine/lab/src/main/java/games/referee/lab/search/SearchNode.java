package games.referee.lab.search;

import games.referee.core.Playout;
import games.referee.core.Step;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One decision in a seat's tree, which chooses among its moves by UCB1. */
final class SearchNode<A> {
    private static final double EXPLORATION = 0.7;

    /** Seats that move at once would fall into step, and so meet only some pairs of moves, but for a random one in so many. */
    private static final int TRIES_TO_A_RANDOM_ONE = 10;

    /** A move, with how it has done for the seat that makes it, and that seat's next decisions by what it then knows. */
    static final class Edge<A> {
        final A move;
        final int seat;
        final Map<Object, SearchNode<A>> children = new HashMap<>();
        private int tries;
        private double weights;
        private double weightedWorth;

        Edge(A move, int seat) {
            this.move = move;
            this.seat = seat;
        }

        /** Counts a trial. What its weight lacks of 1 counts as a middling result. */
        void record(double worth, double weight) {
            tries++;
            weights += weight;
            weightedWorth += weight * worth;
        }

        /** From -0.5, if every trial was as bad as the worst, to 0.5. */
        private double mean(double worst, double best) {
            return best > worst && tries > 0
                    ? (weightedWorth - weights * (worst + best) / 2) / ((best - worst) * tries)
                    : 0;
        }
    }

    private final List<Edge<A>> edges = new ArrayList<>();
    private final boolean isAtOnce;
    private int visits;

    SearchNode(int seat, Seq<A> moves, boolean isAtOnce, Playout<?, ?> dice) {
        this.isAtOnce = isAtOnce;
        moves.forEach(move -> edges.add(new Edge<>(move, seat)));
        // Ties go to the first edge. A random first one keeps a bot with nothing to go on from repeating one move.
        Collections.rotate(edges, below(edges.size(), dice));
    }

    boolean hasChoice() {
        return edges.size() > 1;
    }

    Edge<A> select(double worst, double best, Playout<?, ?> dice) {
        visits++;
        if (isAtOnce && below(TRIES_TO_A_RANDOM_ONE, dice) == 0) {
            return edges.get(below(edges.size(), dice));
        }
        // StrictMath gives the same bits on every JVM, and so the same move.
        double logVisits = StrictMath.log(visits);
        Edge<A> chosen = edges.get(0);
        double highest = -1;
        for (Edge<A> edge : edges) {
            if (edge.tries == 0) {
                return edge;
            }
            double bound = edge.mean(worst, best) + EXPLORATION * Math.sqrt(logVisits / edge.tries);
            if (bound > highest) {
                chosen = edge;
                highest = bound;
            }
        }
        return chosen;
    }

    /** The most tried move. Against a move made at once a fixed choice could be countered, so the good ones are mixed. */
    A answer(double worst, double best, Playout<?, ?> dice) {
        Comparator<Edge<A>> byTries = Comparator.comparingInt(edge -> edge.tries);
        Edge<A> most = Collections.max(edges, byTries.thenComparingDouble(edge -> edge.mean(worst, best)));
        if (!isAtOnce || most.tries == 0) {
            return most.move;
        }
        Seq<Edge<A>> good = Vector.ofAll(edges).filter(edge -> 4L * edge.tries >= most.tries);
        return Step.<Edge<A>, Object>run(dice.rng(), step -> step.pick(good, edge -> edge.tries))
                .state()
                .move;
    }

    private static int below(int bound, Playout<?, ?> dice) {
        return dice.pick(Vector.range(0, bound));
    }
}
