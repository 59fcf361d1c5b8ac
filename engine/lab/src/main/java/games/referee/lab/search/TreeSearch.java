package games.referee.lab.search;

import games.referee.core.Decision;
import games.referee.core.Policy;
import games.referee.core.Require;
import games.referee.core.Rng;
import games.referee.core.Rules;
import games.referee.core.Status;
import java.util.ArrayList;
import java.util.List;

/** The search for one decision. Chance needs no nodes of its own: an action has a child for each state that it gave. */
public final class TreeSearch<S, A> {
    /** Draws a distant result toward a draw, so that a sooner win and a later loss are preferred. */
    private static final double DISCOUNT = 0.999;

    private final Rules<S, A, ?> rules;
    private final Policy<S, A> playouts;
    private final int horizon;
    private final Rng rng;
    private long spent;
    private int depth;

    public TreeSearch(Rules<S, A, ?> rules, Policy<S, A> playouts, int horizon, Rng rng) {
        this.rules = rules;
        this.playouts = playouts;
        this.horizon = horizon;
        this.rng = rng;
    }

    public A bestAction(S state, int budget) {
        Require.that(!rules.status(state).isOver(), "state", "the game is over");
        SearchNode<S, A> root = node(state);
        while (root.hasChoice() && spent < budget) {
            trial(root, state);
        }
        return root.mostTried();
    }

    private void trial(SearchNode<S, A> root, S start) {
        List<SearchNode.Edge<S, A>> path = new ArrayList<>();
        SearchNode<S, A> node = root;
        S state = start;
        depth = 0;
        while (node != null && depth < horizon) {
            SearchNode.Edge<S, A> edge = node.select();
            path.add(edge);
            state = apply(state, edge.action);
            if (rules.status(state).isOver()) {
                break;
            }
            node = edge.children.get(state);
            if (node == null) {
                edge.children.put(state, node(state));
            }
        }
        Status end = playOut(state);
        double weight = StrictMath.pow(DISCOUNT, depth);
        for (SearchNode.Edge<S, A> edge : path) {
            edge.record(0.5 + weight * (reward(end, edge.side) - 0.5));
        }
    }

    private Status playOut(S start) {
        S state = start;
        Policy<S, A> bot = playouts;
        while (depth < horizon && !rules.status(state).isOver()) {
            Decision<S, A> decision = bot.decide(state, rng.fork(~spent));
            S next = apply(state, decision.action());
            // Where giving up is always legal, it would end nearly every random game, and hide all else.
            if (rules.status(next).kind() != Status.Kind.ABANDONED) {
                state = next;
            }
            bot = decision.next();
        }
        return rules.status(state);
    }

    private static double reward(Status end, int side) {
        return switch (end.kind()) {
            case WON -> end.side() == side ? 1 : 0;
            case LOST, ABANDONED -> 0;
            case ONGOING, DRAWN -> 0.5;
        };
    }

    private SearchNode<S, A> node(S state) {
        return new SearchNode<>(
                rules.status(state).side(),
                rules.legalActions(state),
                rng.fork(spent).fork(0));
    }

    private S apply(S state, A action) {
        depth++;
        return rules.apply(state, action, rng.fork(spent++))
                .getOrElseThrow(rejection ->
                        new IllegalStateException("A trial game's " + action + " was rejected: " + rejection.message()))
                .state();
    }
}
