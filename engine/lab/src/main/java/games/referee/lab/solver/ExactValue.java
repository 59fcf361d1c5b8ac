package games.referee.lab.solver;

import games.referee.core.Fraction;
import games.referee.core.Outcome;
import games.referee.core.Walk;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.Function;

/** Values a small game without cycles once more, in fractions, from its last states to its first. */
final class ExactValue {
    private static final int MOST_BRANCHES = 200_000;

    /** A longer fraction is slow to reduce, and too long to read. */
    private static final int MOST_BITS = 256;

    private ExactValue() {}

    static <S, A, E> Option<Fraction> of(
            Listing<S, A, E> listing, Components components, Seq<Outcome<S, E>> starts, Goal goal) {
        GameGraph graph = listing.graph;
        if (components.hasCycle() || graph.firstBranch(graph.moves()) > MOST_BRANCHES) {
            return Option.none();
        }
        Fraction[] values = new Fraction[graph.states()];
        Function<Seq<Outcome<S, E>>, Fraction> mean = outcomes -> outcomes.foldLeft(Fraction.ZERO, (sum, outcome) -> {
            int target = listing.targetFor(outcome.state());
            Fraction value = target >= 0
                    ? values[target]
                    : Fraction.of(graph.endings.state(-1 - target).payoff(goal), 1);
            return sum.plus(outcome.probability().times(value));
        });
        // Every action has been walked within the solver's limit already.
        Walk<S, A, E> walk = Walk.of(listing.rules, Integer.MAX_VALUE);
        for (int position = 0; position < graph.states(); position++) {
            int number = components.stateAt(position);
            S state = listing.index.state(number);
            Seq<Fraction> moves = listing.rules
                    .legalActions(state)
                    .map(action -> mean.apply(walk.outcomes(state, action).get()));
            values[number] = (graph.side(number) == goal.side() ? moves.max() : moves.min()).get();
            if (values[number].denominator().bitLength() > MOST_BITS) {
                return Option.none();
            }
        }
        return Option.some(mean.apply(starts));
    }
}
