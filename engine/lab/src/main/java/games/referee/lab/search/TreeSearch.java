package games.referee.lab.search;

import games.referee.core.Decision;
import games.referee.core.Playout;
import games.referee.core.Policy;
import games.referee.core.Require;
import games.referee.core.Rng;
import games.referee.core.Status;
import games.referee.lab.search.SearchNode.Edge;
import io.vavr.collection.Seq;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The search for one seat's decision. Every seat has a tree of its own, in which a move has a child for each thing that
 * the seat may know at its next decision. So chance needs no nodes, and no seat's choice within a trial depends on a
 * card that it cannot see, or on a move made at the same time.
 */
public final class TreeSearch<S, A> {
    /** Draws a distant result toward a middling one, so that a sooner win and a later loss are preferred. */
    private static final double DISCOUNT = 0.999;

    private final Sides<S, A> sides;
    private final @Nullable Policy<S, A> playouts;
    private final int horizon;
    private final Rng rng;
    private final S start;
    private final int searcher;
    private final Playout<S, A> game;
    private final SearchNode<A> root;
    private final Map<Integer, Map<Object, SearchNode<A>>> firstDecisions = new HashMap<>();
    private double worst;
    private double best;
    private long spent;

    /** Where {@code playouts} is null, trial games are finished at random. */
    public TreeSearch(Sides<S, A> sides, @Nullable Policy<S, A> playouts, int horizon, S start, int seat, Rng rng) {
        Require.that(!sides.rules().status(start).isOver(), "state", "the game is over");
        Seq<Integer> toMove = sides.toMove(start);
        Require.that(toMove.contains(seat), "state", "seat " + seat + " is not to move");
        this.sides = sides;
        this.playouts = playouts;
        this.horizon = horizon;
        this.rng = rng;
        this.start = start;
        this.searcher = seat;
        this.game = Playout.from(sides.rules(), start, rng.fork("trials"));
        this.root = new SearchNode<>(seat, sides.moves(start, seat), toMove.size() > 1, game);
        this.worst = sides.hasScores() ? Double.POSITIVE_INFINITY : 0;
        this.best = sides.hasScores() ? Double.NEGATIVE_INFINITY : 1;
    }

    public A bestMove(int budget) {
        while (root.hasChoice() && spent < budget) {
            new Trial().run();
        }
        return root.answer(worst, best, game);
    }

    /** One trial game. Each seat follows its tree, adds one decision to it, and then leaves it. */
    private final class Trial {
        private final List<Edge<A>> path = new ArrayList<>();
        private final Map<Integer, Map<Object, SearchNode<A>>> nextDecisions = new HashMap<>();
        private final BitSet hasLeft = new BitSet();
        private @Nullable Policy<S, A> bot = playouts;
        private int depth;

        void run() {
            game.moveTo(sides.redeal(start, searcher, rng.fork(spent)));
            for (; depth < horizon && !game.status().isOver(); depth++, spent++) {
                S state = game.state();
                Seq<Integer> toMove = sides.toMove(state);
                if (toMove.forAll(hasLeft::get)) {
                    playOutside(state);
                } else {
                    game.play(sides.isSplit() ? joined(state, toMove) : take(select(state, toMove.head(), false)));
                }
            }
            learn();
        }

        /** Each seat's move narrows the actions. Where any one of several may act, the first to be asked does. */
        private A joined(S state, Seq<Integer> toMove) {
            int first = depth == 0 ? searcher : game.pick(toMove);
            Seq<A> actions = game.legalActions();
            for (int seat : toMove.remove(first).prepend(first)) {
                if (hasLeft.get(seat)
                        || actions.forAll(
                                action -> sides.moveOf(state, action, seat).isEmpty())) {
                    continue;
                }
                Edge<A> edge = select(state, seat, toMove.size() > 1);
                Seq<A> fitting = actions.filter(
                        action -> sides.moveOf(state, action, seat).contains(edge.move));
                actions = fitting.isEmpty() ? actions : fitting;
                take(edge);
            }
            return game.pick(actions);
        }

        private Edge<A> select(S state, int seat, boolean isAtOnce) {
            if (depth == 0 && seat == searcher) {
                return root.select(worst, best, game);
            }
            Map<Object, SearchNode<A>> decisions = nextDecisions.get(seat);
            if (decisions == null) {
                decisions = firstDecisions.computeIfAbsent(seat, unused -> new HashMap<>());
            }
            SearchNode<A> node = decisions.computeIfAbsent(sides.known(state, seat), unused -> {
                hasLeft.set(seat);
                return new SearchNode<>(seat, sides.moves(state, seat), isAtOnce, game);
            });
            return node.select(worst, best, game);
        }

        private A take(Edge<A> edge) {
            path.add(edge);
            nextDecisions.put(edge.seat, edge.children);
            return edge.move;
        }

        private void playOutside(S state) {
            game.play(bot == null ? game.pick(game.legalActions()) : ask(bot, state));
            // Where giving up is always legal, it would end nearly every random game, and hide all else.
            if (game.status().kind() == Status.Kind.ABANDONED) {
                game.moveTo(state);
            }
        }

        private A ask(Policy<S, A> policy, S state) {
            Decision<S, A> decision = policy.decide(state, rng.fork(~spent));
            sides.rules().check(state, decision.action()).forEach(rejection -> {
                throw new IllegalStateException(
                        "A trial game's " + decision.action() + " was rejected: " + rejection.message());
            });
            bot = decision.next();
            return decision.action();
        }

        private void learn() {
            if (!game.status().isOver()) {
                path.forEach(edge -> edge.record(0, 0));
                return;
            }
            double weight = StrictMath.pow(DISCOUNT, depth);
            for (Edge<A> edge : path) {
                double worth = sides.worth(game.state(), edge.seat);
                worst = Math.min(worst, worth);
                best = Math.max(best, worth);
                edge.record(worth, weight);
            }
        }
    }
}
