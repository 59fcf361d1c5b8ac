package games.referee.lab;

import games.referee.core.Require;
import games.referee.core.Rules;
import games.referee.lab.solver.BestMoves;
import games.referee.lab.solver.GameGraph;
import games.referee.lab.solver.GraphBuilder;
import games.referee.lab.solver.LimitMet;
import games.referee.lab.solver.StateIndex;
import games.referee.lab.solver.ValueIteration;
import io.vavr.control.Either;

/**
 * Finds best play in a small game with one side, or two opposed sides. It takes the whole state to be known to all,
 * and the dice to come to none. The game may have cycles; endless play is not a win. It is immutable.
 *
 * <p>It lists every state that play can reach, so a game is small if it has a few million, and if its state holds
 * nothing that only grows, such as a turn counter. Otherwise it stops at a limit and gives an {@link Unsolved}.
 *
 * @param <S> the state
 * @param <A> the actions
 */
public final class Solver<S, A> {
    /** How far below the truth a chance may be, in a game that best play ends within a million moves on average. */
    public static final double TOLERANCE = 1e-9;

    private static final int MOST_STATES = 100_000_000;

    /** Is told how a solve is going, on the thread that called {@link Solver#solve}. It may throw to cancel it. */
    public interface Listener {
        /** Of the states found so far, so many have had their actions tried. */
        default void exploring(int explored, int found) {}

        /** All states are found, and this share of the work of valuing them is done, from 0 to 1. */
        default void valuing(double done) {}
    }

    private final Rules<S, A, ?> rules;
    private final int maxStates;
    private final int maxBranches;
    private final Listener listener;

    private Solver(Rules<S, A, ?> rules, int maxStates, int maxBranches, Listener listener) {
        this.rules = rules;
        this.maxStates = Require.range("maxStates", maxStates, 1, MOST_STATES);
        this.maxBranches = Require.atLeast("maxBranches", maxBranches, 1);
        this.listener = listener;
    }

    /** The solver for these rules. */
    public static <S, A> Solver<S, A> of(Rules<S, A, ?> rules) {
        return new Solver<>(rules, 1_500_000, 100_000, new Listener() {});
    }

    /**
     * Sets the most states to list, up to 100 million. The default is 1.5 million. It also bounds the work: the solver
     * walks at most ten branches in all for each state allowed, or 15 million if that is more.
     */
    public Solver<S, A> withMaxStates(int maxStates) {
        return new Solver<>(rules, maxStates, maxBranches, listener);
    }

    /** Sets the most branches that one action may have. The default is 100,000. */
    public Solver<S, A> withMaxBranches(int maxBranches) {
        return new Solver<>(rules, maxStates, maxBranches, listener);
    }

    /** Sets who is told of progress. */
    public Solver<S, A> withListener(Listener listener) {
        return new Solver<>(rules, maxStates, maxBranches, listener);
    }

    /** Solves the game from this state on. Where the set-up is random, each start is a game of its own. */
    public Either<Unsolved, Solution<S, A>> solve(S start) {
        try {
            return Either.right(solution(start));
        } catch (LimitMet limit) {
            return Either.left(new Unsolved(limit.reason(), String.valueOf(limit.getMessage())));
        } catch (OutOfMemoryError e) {
            // The graph stops well short of this unless one allocation is huge. All that it held is garbage by now.
            return Either.left(new Unsolved(Unsolved.Reason.OUT_OF_MEMORY, LimitMet.doesNotFit() + "."));
        }
    }

    private Solution<S, A> solution(S start) {
        StateIndex<S> index = new StateIndex<>();
        GameGraph graph = new GraphBuilder<>(rules, index, maxStates, maxBranches, listener).build(start);
        double[][] wins = ValueIteration.winChances(graph, listener);
        return new Solution<>(rules, start, index, wins, BestMoves.of(graph, wins), maxBranches);
    }
}
