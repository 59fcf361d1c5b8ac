package games.referee.lab;

import games.referee.core.Decision;
import games.referee.core.Policy;
import games.referee.core.Require;
import games.referee.core.Rng;
import games.referee.core.Rules;
import games.referee.lab.search.TreeSearch;

/**
 * Monte Carlo tree search, for games with chance and any number of sides. Get one from {@link Bots#mcts}.
 *
 * <p><b>It sees the whole state</b>, so in a game with hidden things it cheats. It does not see the dice to come: its
 * trial games run on the RNG that it is given, and the same state and RNG always give the same move.
 *
 * <p>It learns only from trial games that end. Where random play never ends a game within the horizon, it has nothing
 * to go on, and needs a {@linkplain #withPlayouts better bot} for them.
 *
 * @param <S> the state
 * @param <A> the actions
 */
public final class Mcts<S, A> implements Policy<S, A> {
    static final int MAX_BUDGET = 10_000_000;

    private final Rules<S, A, ?> rules;
    private final int budget;
    private final int horizon;
    private final Policy<S, A> playouts;

    Mcts(Rules<S, A, ?> rules) {
        this(rules, 20_000, 300, Bots.random(rules));
    }

    private Mcts(Rules<S, A, ?> rules, int budget, int horizon, Policy<S, A> playouts) {
        this.rules = rules;
        this.budget = Require.range("budget", budget, 1, MAX_BUDGET);
        this.horizon = Require.range("horizon", horizon, 1, MAX_BUDGET);
        this.playouts = playouts;
    }

    /** Sets how many actions it may try for one decision, over all its trial games. The default is 20,000. */
    public Mcts<S, A> withBudget(int actions) {
        return new Mcts<>(rules, actions, horizon, playouts);
    }

    /** Sets after how many actions a trial game is called a draw. The default is 300. */
    public Mcts<S, A> withHorizon(int actions) {
        return new Mcts<>(rules, budget, actions, playouts);
    }

    /** Sets the bot that finishes each trial game once it leaves the tree. The default is {@link Bots#random}. */
    public Mcts<S, A> withPlayouts(Policy<S, A> bot) {
        return new Mcts<>(rules, budget, horizon, bot);
    }

    @Override
    public Decision<S, A> decide(S state, Rng rng) {
        return new Decision<>(new TreeSearch<>(rules, playouts, horizon, rng).bestAction(state, budget), this);
    }

    @Override
    public String toString() {
        return "Mcts[budget=" + budget + ", horizon=" + horizon + "]";
    }
}
