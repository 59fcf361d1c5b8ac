package games.referee.lab.solver;

import games.referee.core.Fraction;
import games.referee.core.Outcome;
import games.referee.core.Policy;
import games.referee.lab.Solver;
import games.referee.lab.Strategy;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Best play where one side moves at a time, and knows the state when it does. */
final class OpenPlay<S, A, E> implements BestPlay<S, A> {
    private final Listing<S, A, E> listing;
    private final GameGraph graph;
    private final Seq<Outcome<S, E>> starts;
    private final Components components;
    private final Map<Goal, Values> values;
    private final Map<Goal, BestMoves> moves;

    OpenPlay(Listing<S, A, E> listing, Seq<Outcome<S, E>> starts, Seq<Goal> goals, Solver.Listener listener) {
        this.listing = listing;
        this.starts = starts;
        graph = listing.graph;
        components = new Components(graph);
        values = goals.toLinkedMap(goal -> goal, goal -> new Values(graph, goal));
        ValueIteration.fill(graph, components, values.values().asJava(), listener);
        moves = goals.toLinkedMap(
                goal -> goal,
                goal -> new BestMoves(graph, valuesOf(goal), valuesOf(new Goal(1 - goal.side(), goal.isScore()))));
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
    public boolean isZeroSum(boolean isScore) {
        return graph.isZeroSum(isScore);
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
        return starts.foldLeft(0.0, (sum, start) -> sum + start.probability().doubleValue() * at(start.state(), goal));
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
            gain += graph.chance(branch) * valuesOf(goal).of(graph.target(branch));
        }
        return valuesOf(goal).worst + gain;
    }

    @Override
    public Map<A, Double> mix(S state, Goal goal) {
        if (listing.rules.status(state).side() != goal.side()) {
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
        return ExactValue.of(listing, components, starts, goal);
    }
}
