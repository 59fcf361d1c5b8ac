package games.referee.lab;

import games.referee.core.Decision;
import games.referee.core.Game;
import games.referee.core.Policy;
import games.referee.core.Require;
import games.referee.core.Rng;
import games.referee.core.Seats;
import games.referee.lab.search.Sides;
import games.referee.lab.search.TreeSearch;
import io.vavr.collection.List;
import org.jspecify.annotations.Nullable;

/**
 * Monte Carlo tree search, for games with chance and any number of seats. Get one from {@link Bots#mcts(Game)}. Each
 * seat plays for its own score, and chooses a move made at once without seeing the others'.
 *
 * <p>Where the game can {@linkplain Seats#redeal redeal}, every trial game begins with one, so the move depends only on
 * what the seat may know. <b>Otherwise it {@linkplain #seesAll sees the whole state}</b>, and in a game with hidden
 * things it cheats. It never sees the dice to come: its trial games run on the RNG that it is given, and the same state
 * and RNG always give the same move.
 *
 * <p>It learns only from trial games that end. Where random play never ends a game within the horizon, it has nothing
 * to go on, and needs a {@linkplain #withPlayouts better bot} for them.
 *
 * @param <S> the state
 * @param <A> the actions
 */
public final class Mcts<S, A> implements Policy<S, A> {
    static final int MAX_BUDGET = 10_000_000;

    private final Sides<S, A> sides;
    private final int budget;
    private final int horizon;
    private final @Nullable Policy<S, A> playouts;

    Mcts(Sides<S, A> sides) {
        this(sides, 20_000, 300, null);
    }

    private Mcts(Sides<S, A> sides, int budget, int horizon, @Nullable Policy<S, A> playouts) {
        this.sides = sides;
        this.budget = Require.range("budget", budget, 1, MAX_BUDGET);
        this.horizon = Require.range("horizon", horizon, 1, MAX_BUDGET);
        this.playouts = playouts;
    }

    /** Sets how many actions it may try for one decision, over all its trial games. The default is 20,000. */
    public Mcts<S, A> withBudget(int actions) {
        return new Mcts<>(sides, actions, horizon, playouts);
    }

    /** Sets after how many actions a trial game is called a draw. The default is 300. */
    public Mcts<S, A> withHorizon(int actions) {
        return new Mcts<>(sides, budget, actions, playouts);
    }

    /** Sets the bot that finishes each trial game once it leaves the tree. By default that is done at random. */
    public Mcts<S, A> withPlayouts(Policy<S, A> bot) {
        return new Mcts<>(sides, budget, horizon, bot);
    }

    /** Whether it searches from the true state, hidden things included, for want of a redeal. */
    public boolean seesAll() {
        return !sides.canRedeal();
    }

    /** The same search for one seat alone, answering with that seat's move. See {@link Bots#forSeat}. */
    public Policy<S, A> forSeat(int seat) {
        return Policy.of((state, rng) -> search(sides, state, seat, rng));
    }

    /** Chooses the whole action. Where rivals move at once, each has a search of its own. */
    @Override
    public Decision<S, A> decide(S state, Rng rng) {
        Sides<S, A> players = sides.joinedIfPartners();
        Game<?, S, A, ?> game = players.game();
        A action = game != null && players.isSplit()
                ? Bots.seated(game, List.range(0, game.seats().count()).map(this::forSeat))
                        .decide(state, rng)
                        .action()
                : search(players, state, players.rules().status(state).side(), rng);
        return new Decision<>(action, this);
    }

    private A search(Sides<S, A> players, S state, int seat, Rng rng) {
        return new TreeSearch<>(players, playouts, horizon, state, seat, rng).bestMove(budget);
    }

    @Override
    public String toString() {
        return "Mcts[budget=" + budget + ", horizon=" + horizon + "]";
    }
}
