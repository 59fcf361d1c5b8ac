package games.referee.lab;

import games.referee.core.Fraction;
import games.referee.core.Policy;
import games.referee.core.Rejection;
import games.referee.core.Require;
import games.referee.core.Rng;
import games.referee.core.Rules;
import games.referee.core.Walk;
import games.referee.lab.solver.BestPlay;
import games.referee.lab.solver.Goal;
import games.referee.lab.solver.Method;
import games.referee.lab.solver.Stakes;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;

/**
 * Best play in every state that can be reached from a start. It is immutable. Get one from {@link Solver}.
 *
 * <p>A side's chance of winning, and its mean score, are what it can make sure of, whatever the other side does. A draw
 * and endless play are wins for nobody, so the two sides' chances may add up to less than 1. Where a game has scores,
 * playing for them and playing to win may differ: {@link #winProbability} plays to win, and all else for the score.
 *
 * <p>With secrets, a figure for a state is the mean over all that the seats cannot rule out between them. Asking of a
 * state that it does not {@linkplain #covers cover} throws {@link games.referee.core.InvalidValueException}.
 *
 * @param <S> the state
 * @param <A> the actions
 */
public final class Solution<S, A> {
    private final Stakes<S> stakes;
    private final Rules<S, A, ?> rules;
    private final Option<S> start;
    private final BestPlay<S, A> play;
    private final int maxBranches;

    Solution(Method<S, A, ?> method, Option<S> start, BestPlay<S, A> play, int maxBranches) {
        this.stakes = method.stakes();
        this.rules = method.rules();
        this.start = start;
        this.play = play;
        this.maxBranches = maxBranches;
    }

    /** How many states were solved. Those in which the game is over are not counted. */
    public int states() {
        return play.states();
    }

    /** The count of positions and of games, worked out anew. It is none for mixed strategies, cycles, or over 200,000 branches. */
    public Option<GameSize> size() {
        return play.size();
    }

    /** Whether the state can be reached from the start, or is one in which the game is over. */
    public boolean covers(S state) {
        return isOver(state) || play.covers(state);
    }

    /** The first seat's mean score from the start; for a whole game, over its set-up. */
    public double value() {
        return fromTheStart(scoreOf(0));
    }

    /** A side's mean score from a state. Endless play counts as its lowest score. */
    public double value(S state, int side) {
        return at(state, scoreOf(side));
    }

    /** The mean score of the side to move, if it takes this action and plays best after; or the action's rejection. */
    public Either<Rejection, Double> valueAfter(S state, A action) {
        return after(state, action, scoreOf(stakes.sideToMove(state)));
    }

    /**
     * The {@link #value()} as a fraction, worked out anew. It is none for mixed strategies, and for a game with cycles,
     * over 200,000 branches, or fractions of over 256 bits.
     */
    public Option<Fraction> exactValue() {
        return play.exact(scoreOf(0));
    }

    /** The first side's chance of winning from the start; for a whole game, over its set-up. */
    public double winProbability() {
        return asChance(fromTheStart(Goal.winOf(0)));
    }

    /** A side's chance of winning from a state. */
    public double winProbability(S state, int side) {
        return asChance(at(state, Goal.winOf(Require.range("side", side, 0, 1))));
    }

    /** The chance that the side to move wins, if it takes this action and plays best after; or the action's rejection. */
    public Either<Rejection, Double> winProbabilityAfter(S state, A action) {
        return after(state, action, Goal.winOf(stakes.sideToMove(state))).map(Solution::asChance);
    }

    /** The best action at the start, which for a whole game is that of seed 0; none if the game is over. */
    public Option<A> bestAction() {
        return bestAction(start.getOrElse(() -> rules.start(Rng.seeded(0)).state()));
    }

    /**
     * The action that gives the side to move its best score, or else its best chance; none if the game is over. Among equal actions it takes
     * the one nearest to a win, so it never goes round in circles. A side that cannot win denies the other side if it
     * can, and then heads for the end. Where play {@linkplain #isMixed is mixed}, it is only the likeliest action.
     */
    public Option<A> bestAction(S state) {
        return isOver(state) ? Option.none() : Option.some(play.likeliest(covered(state), stakes.hasScores()));
    }

    /** The chance with which a seat makes each of its moves, to score most; empty if it is not to move. */
    public Map<A, Double> strategy(S state, int seat) {
        return isOver(state) ? LinkedHashMap.empty() : play.mix(covered(state), scoreOf(seat));
    }

    /** Where play is mixed, each seat's strategy at every choice that it can face; otherwise nothing. */
    public Seq<Strategy<A>> strategies() {
        return play.strategies(stakes.hasScores());
    }

    /** Whether the game has secrets or moves made at once, so that best play may need chance. */
    public boolean isMixed() {
        return play.isMixed();
    }

    /**
     * The most that perfect replies to the strategies would gain, both seats' gains added up. So the whole game's value
     * and chances are within this of the truth. It is 0 unless play is mixed.
     */
    public double exploitability() {
        return play.exploitability();
    }

    /** A bot that plays best for its score, for either side. Where play is mixed, it draws its moves by their chances. */
    public Policy<S, A> policy() {
        return play.policy(stakes.hasScores()).seeing(this::covered);
    }

    private Goal scoreOf(int side) {
        return new Goal(Require.range("side", side, 0, 1), stakes.hasScores());
    }

    private double fromTheStart(Goal goal) {
        return start.isDefined() ? at(start.get(), goal) : play.overall(goal);
    }

    private double at(S state, Goal goal) {
        return isOver(state) ? stakes.resultOf(state).payoff(goal) : play.at(covered(state), goal);
    }

    private Either<Rejection, Double> after(S state, A action, Goal goal) {
        int listed = play.covers(state) ? rules.legalActions(state).indexOf(action) : -1;
        if (listed >= 0) {
            return Either.right(play.after(state, listed, goal));
        }
        // Another spelling of a listed action, a host's action, or one to reject.
        return Walk.of(rules, maxBranches)
                .outcomes(state, action)
                .map(outcomes -> outcomes.foldLeft(
                        0.0, (sum, outcome) -> sum + outcome.probability().doubleValue() * at(outcome.state(), goal)));
    }

    /** Rounding may take a sum of chances a little past its bounds. */
    private static double asChance(double sum) {
        return Math.max(0, Math.min(1, sum));
    }

    private boolean isOver(S state) {
        return rules.status(state).isOver();
    }

    private S covered(S state) {
        Require.that(play.covers(state), "state", "cannot be reached from the state that was solved");
        return state;
    }

    @Override
    public String toString() {
        return "Solution[winProbability=" + winProbability() + ", states=" + states() + "]";
    }
}
