package games.referee.lab.solver;

import games.referee.core.Fraction;
import games.referee.core.Policy;
import games.referee.lab.GameSize;
import games.referee.lab.Solver;
import games.referee.lab.Strategy;
import games.referee.lab.Unsolved.Reason;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Best play where one side moves at a time, and knows the state when it does. */
final class OpenPlay<S, A, E> implements BestPlay<S, A> {
    private final Listing<S, A, E> listing;
    private final GameGraph graph;

    private final Components components;
    private final Map<Goal, Values> values;
    private final Map<Goal, BestMoves> moves;

    OpenPlay(Listing<S, A, E> listing, Solver.Listener listener) {
        this.listing = listing;
        Seq<Goal> goals = listing.stakes.goals();
        graph = listing.graph;
        boolean isContest = listing.stakes.hasScores() && graph.hasSecondMover();
        if (isContest) {
            graph.requireZeroSumScores();
        }
        components = new Components(graph);
        values = goals.toLinkedMap(goal -> goal, goal -> new Values(graph, goal));
        ValueIteration.fill(graph, components, values.values().toJavaList(), listener);
        moves = goals.toLinkedMap(
                goal -> goal,
                goal -> new BestMoves(graph, valuesOf(goal), valuesOf(new Goal(1 - goal.side(), goal.isScore()))));
        if (isContest) {
            requireAnEnd();
        }
    }

    /** Each side counts endless play as its lowest score, so their values fall short of the sum just where it matters. */
    private void requireAnEnd() {
        Values first = valuesOf(new Goal(0, true));
        Values second = valuesOf(new Goal(1, true));
        double range = first.ofEndings.length == 0 ? 1 : first.ofEndings[0] + second.ofEndings[0];
        double gains = overall(new Goal(0, true)) - first.worst + overall(new Goal(1, true)) - second.worst;
        if (gains < range * (1 - 1000 * Solver.TOLERANCE)) {
            throw new LimitMet(
                    Reason.NOT_CONVERGED, "endless-play", "A side would rather play for ever, which has no score.");
        }
    }

    private Values valuesOf(Goal goal) {
        return values.get(goal).get();
    }

    @Override
    public int states() {
        return graph.states();
    }

    @Override
    public boolean covers(S state) {
        return listing.index.find(state) != StateIndex.ABSENT;
    }

    @Override
    public boolean isMixed() {
        return false;
    }

    @Override
    public double exploitability() {
        return 0;
    }

    @Override
    public double overall(Goal goal) {
        return listing.starts.foldLeft(
                0.0, (sum, start) -> sum + start.probability().doubleValue() * at(start.state(), goal));
    }

    @Override
    public double at(S state, Goal goal) {
        return valuesOf(goal).worst + valuesOf(goal).of(listing.targetFor(state));
    }

    @Override
    public double after(S state, int action, Goal goal) {
        int move = graph.firstMove(listing.index.find(state)) + action;
        double gain = 0;
        for (int branch = graph.firstBranch(move); branch < graph.firstBranch(move + 1); branch++) {
            gain += graph.chance(move, branch) * valuesOf(goal).of(graph.target(branch));
        }
        return valuesOf(goal).worst + gain;
    }

    @Override
    public Map<A, Double> mix(S state, Goal goal) {
        if (listing.stakes.sideToMove(state) != goal.side()) {
            return LinkedHashMap.empty();
        }
        A best = likeliest(state, goal.isScore());
        return listing.rules.legalActions(state).toLinkedMap(action -> action, action -> action.equals(best) ? 1.0 : 0);
    }

    @Override
    public A likeliest(S state, boolean isScore) {
        int number = listing.index.find(state);
        BestMoves best = moves.get(new Goal(graph.side(number), isScore)).get();
        return listing.rules.legalActions(state).get(best.in(number));
    }

    @Override
    public Policy<S, A> policy(boolean isScore) {
        return Policy.of((state, rng) -> likeliest(state, isScore));
    }

    @Override
    public Seq<Strategy<A>> strategies(boolean isScore) {
        return List.empty();
    }

    @Override
    public Option<Fraction> exact(Goal goal) {
        return ExactPass.of(listing, components).flatMap(pass -> pass.value(goal));
    }

    @Override
    public Option<GameSize> size() {
        return ExactPass.of(listing, components).map(ExactPass::size);
    }
}
