package games.referee.lab;

import games.referee.core.Game;
import games.referee.core.Match;
import games.referee.core.RuleSetProvider;
import games.referee.core.Rules;
import games.referee.lab.solver.LimitMet;
import games.referee.lab.solver.Limits;
import games.referee.lab.solver.Method;
import games.referee.lab.solver.Position;
import io.vavr.control.Either;
import io.vavr.control.Option;

/**
 * Finds best play in a small game with one side, or two opposed sides. It finds a game's secrets from its {@link
 * games.referee.core.Perspective}. With secrets, or with moves made at once, it gives mixed strategies by CFR+. Any other
 * game may have cycles; endless play is not a win. It is immutable.
 *
 * <p>It lists every state that play can reach, so a game is small if it has a few million, and if its state holds
 * nothing that only grows, such as a turn counter. Otherwise it stops at a limit and gives an {@link Unsolved}.
 *
 * @param <S> the state
 * @param <A> the actions
 */
public final class Solver<S, A> {
    /**
     * How far below the truth a chance may be, in a game that best play ends within a million moves on average. For
     * mixed strategies, see {@link Solution#exploitability()}.
     */
    public static final double TOLERANCE = 1e-9;

    /** Is told how a solve is going, on the thread that called {@link Solver#solve}. It may throw to cancel it. */
    public interface Listener {
        /** Of the states found so far, so many have had their actions tried. With secrets it counts more than once. */
        default void exploring(int explored, int found) {}

        /** All states are found, and this share of the work of valuing them is done, from 0 to 1. */
        default void valuing(double done) {}
    }

    private final Method<S, A, ?> method;
    private final Limits limits;

    private Solver(Method<S, A, ?> method, Limits limits) {
        this.method = method;
        this.limits = limits;
    }

    private Solver(Method<S, A, ?> method) {
        this(method, new Limits(1_500_000, 100_000, 0.001, new Listener() {}));
    }

    /** The solver for a game, with its seats, scores and secrets. */
    public static <S, A> Solver<S, A> of(Game<?, S, A, ?> game) {
        return new Solver<>(methodFor(game));
    }

    /**
     * The solver for these rules. If they came from a {@link Game}, it is that game's. Rules that were made directly
     * have no seats, scores or secrets, so it takes the whole state to be known to all.
     */
    public static <S, A> Solver<S, A> of(Rules<S, A, ?> rules) {
        return new Solver<>(methodFor(rules));
    }

    private static <S, A, E> Method<S, A, E> methodFor(Game<?, S, A, E> game) {
        return new Method<>(game.rules(), game);
    }

    private static <S, A, E> Method<S, A, E> methodFor(Rules<S, A, E> rules) {
        if (Game.of(rules).isEmpty() && rules instanceof RuleSetProvider own) {
            // A game in one file may describe these very rules, and they learn of it when the game is made.
            own.ruleSet().game();
        }
        return new Method<>(rules, Game.of(rules).getOrNull());
    }

    /**
     * Sets the most states to list, up to 100 million. The default is 1.5 million. It also bounds the work: the solver
     * walks at most ten branches in all for each state allowed, or 15 million if that is more.
     */
    public Solver<S, A> withMaxStates(int maxStates) {
        return new Solver<>(
                method, new Limits(maxStates, limits.maxBranches(), limits.exploitability(), limits.listener()));
    }

    /** Sets the most branches that one action, or the set-up, may have. The default is 100,000. */
    public Solver<S, A> withMaxBranches(int maxBranches) {
        return new Solver<>(
                method, new Limits(limits.maxStates(), maxBranches, limits.exploitability(), limits.listener()));
    }

    /** Sets the highest {@link Solution#exploitability()} to accept. The default is 0.001. */
    public Solver<S, A> withExploitability(double exploitability) {
        return new Solver<>(
                method, new Limits(limits.maxStates(), limits.maxBranches(), exploitability, limits.listener()));
    }

    /** Sets who is told of progress. */
    public Solver<S, A> withListener(Listener listener) {
        return new Solver<>(
                method, new Limits(limits.maxStates(), limits.maxBranches(), limits.exploitability(), listener));
    }

    /** Solves another game: the one in which every seat sees the whole state. Moves made at once still are. */
    public Solver<S, A> faceUp() {
        return new Solver<>(method.faceUp(), limits);
    }

    /** Solves another game: the one without scores, in which each side plays only to win. */
    public Solver<S, A> toWin() {
        return new Solver<>(method.toWin(), limits);
    }

    /** Solves the whole game, over every way that its set-up can turn out. */
    public Either<Unsolved, Solution<S, A>> solve() {
        return solveFrom(Option.none());
    }

    /**
     * Solves the game from this state on. Where the set-up is random, each start is a game of its own, unless the game has
     * secrets: then what the seats believe depends on the whole game, which is solved.
     */
    public Either<Unsolved, Solution<S, A>> solve(S start) {
        return solveFrom(Option.some(new Position<>(start, Option.none())));
    }

    /**
     * Solves the game from where a match stands. With secrets, what the seats believe depends on how they came there,
     * which the match's history tells and a state alone may not.
     */
    public Either<Unsolved, Solution<S, A>> solveAfter(Match<S, A, ?> match) {
        return solveFrom(Option.some(new Position<>(match.state(), Option.some(match))));
    }

    private Either<Unsolved, Solution<S, A>> solveFrom(Option<Position<S, A>> start) {
        try {
            return Either.right(new Solution<>(
                    method, start.map(Position::state), method.solve(start, limits), limits.maxBranches()));
        } catch (LimitMet limit) {
            return Either.left(new Unsolved(limit));
        } catch (OutOfMemoryError e) {
            // The graph stops well short of this unless one allocation is huge. All that it held is garbage by now.
            return Either.left(new Unsolved(LimitMet.outOfMemory(".")));
        }
    }
}
