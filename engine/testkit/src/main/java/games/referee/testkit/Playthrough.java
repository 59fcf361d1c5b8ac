package games.referee.testkit;

import games.referee.core.Game;
import games.referee.core.Match;
import io.vavr.collection.Seq;

/**
 * One generated game, for a property to look at. It prints as its seed, config and commands.
 *
 * @param <C> the config
 * @param <S> the state
 * @param <A> the actions
 * @param <E> the events
 */
public final class Playthrough<C, S, A, E> {
    /**
     * One accepted action.
     *
     * @param before the state that it was taken in
     * @param action the action
     * @param events what happened
     * @param after the state that it led to
     * @param <S> the state
     * @param <A> the actions
     * @param <E> the events
     */
    public record Move<S, A, E>(S before, A action, Seq<E> events, S after) {}

    private final Game<C, S, A, E> game;
    private final long seed;
    private final Match<S, A, E> start;
    private final Seq<Move<S, A, E>> moves;
    private final Match<S, A, E> end;

    Playthrough(Game<C, S, A, E> game, long seed, Match<S, A, E> start, Seq<Move<S, A, E>> moves, Match<S, A, E> end) {
        this.game = game;
        this.seed = seed;
        this.start = start;
        this.moves = moves;
        this.end = end;
    }

    /** The rule set with its generated config. */
    public Game<C, S, A, E> game() {
        return game;
    }

    /** The generated config. */
    public C config() {
        return game.config();
    }

    /** The seed that the game started from. */
    public long seed() {
        return seed;
    }

    /** The moves, in order. */
    public Seq<Move<S, A, E>> moves() {
        return moves;
    }

    /** Every state, from the first to the last. */
    public Seq<S> states() {
        return moves.map(Move::after).prepend(start.state());
    }

    /** Every event, those of the set-up first. */
    public Seq<E> events() {
        return moves.flatMap(Move::events).prependAll(start.events());
    }

    /** The match after the last move. */
    public Match<S, A, E> end() {
        return end;
    }

    @Override
    public String toString() {
        return describe(game, seed, moves.map(Move::action));
    }

    static <A> String describe(Game<?, ?, A, ?> game, long seed, Seq<A> actions) {
        String commands = actions.isEmpty()
                ? "(none)"
                : actions.map(game.ruleSet().notation()::format).mkString("; ");
        return "\n  seed:     " + seed + "\n  commands: " + commands + "\n  config:   " + game.config();
    }
}
