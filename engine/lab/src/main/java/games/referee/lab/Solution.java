package games.referee.lab;

import games.referee.core.Outcome;
import games.referee.core.Policy;
import games.referee.core.Rejection;
import games.referee.core.Require;
import games.referee.core.Rules;
import games.referee.core.Status;
import games.referee.lab.solver.StateIndex;
import io.vavr.control.Either;
import io.vavr.control.Option;

/**
 * Best play in every state that can be reached from a start. It is immutable. Get one from {@link Solver}.
 *
 * <p>A side's chance of winning is what it can make sure of, whatever the other side does, to within {@link
 * Solver#TOLERANCE}. A draw and endless play are wins for nobody, so the two sides' chances may add up to less than 1.
 * Asking of a state that it does not {@linkplain #covers cover} throws {@link games.referee.core.InvalidValueException}.
 *
 * @param <S> the state
 * @param <A> the actions
 */
public final class Solution<S, A> {
    private final Rules<S, A, ?> rules;
    private final S start;
    private final StateIndex<S> index;
    private final double[][] wins;
    private final int[] bestMoves;
    private final int maxBranches;

    Solution(Rules<S, A, ?> rules, S start, StateIndex<S> index, double[][] wins, int[] bestMoves, int maxBranches) {
        this.rules = rules;
        this.start = start;
        this.index = index;
        this.wins = wins;
        this.bestMoves = bestMoves;
        this.maxBranches = maxBranches;
    }

    /** How many states were solved. Those in which the game is over are not counted. */
    public int states() {
        return index.size();
    }

    /** Whether the state can be reached from the start, or is one in which the game is over. */
    public boolean covers(S state) {
        return rules.status(state).isOver() || index.find(state) != StateIndex.ABSENT;
    }

    /** The first side's chance of winning from the start. */
    public double winProbability() {
        return winProbability(start, 0);
    }

    /** A side's chance of winning from a state. */
    public double winProbability(S state, int side) {
        Require.range("side", side, 0, 1);
        Status status = rules.status(state);
        if (status.isOver()) {
            return status.equals(Status.wonBy(side)) ? 1 : 0;
        }
        return wins[side][numberOf(state)];
    }

    /** The chance that the side to move wins, if it takes this action and plays best after; or the action's rejection. */
    public Either<Rejection, Double> winProbabilityAfter(S state, A action) {
        int side = rules.status(state).side();
        return rules.outcomes(state, action, maxBranches).map(outcomes -> {
            double chance = 0;
            for (Outcome<S, ?> outcome : outcomes) {
                chance += outcome.probability().doubleValue() * winProbability(outcome.state(), side);
            }
            return Math.min(1, chance);
        });
    }

    /** The best action at the start; none if the game is over. */
    public Option<A> bestAction() {
        return bestAction(start);
    }

    /**
     * The action that gives the side to move its best chance; none if the game is over. Among equal actions it takes
     * the one nearest to a win, so it never goes round in circles. A side that cannot win denies the other side if it
     * can, and then heads for the end.
     */
    public Option<A> bestAction(S state) {
        return rules.status(state).isOver()
                ? Option.none()
                : Option.some(rules.legalActions(state).get(bestMoves[numberOf(state)]));
    }

    /** A bot that always takes the best action, for either side. */
    public Policy<S, A> policy() {
        return Policy.of((state, rng) -> bestAction(state).get());
    }

    private int numberOf(S state) {
        int number = index.find(state);
        Require.that(number != StateIndex.ABSENT, "state", "cannot be reached from the state that was solved");
        return number;
    }

    @Override
    public String toString() {
        return "Solution[winProbability=" + winProbability() + ", states=" + states() + "]";
    }
}
