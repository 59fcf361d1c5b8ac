package games.referee.lab.solver;

import games.referee.core.Fraction;
import games.referee.core.Outcome;
import games.referee.core.Walk;
import games.referee.lab.GameSize;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.math.BigInteger;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Function;

/** Goes once more through a small game without cycles, from its last states to its first, in exact numbers. */
final class ExactPass<S, A, E> {
    private static final int MOST_BRANCHES = 200_000;

    /** A longer fraction is slow to reduce, and too long to read. */
    private static final int MOST_BITS = 256;

    private final Listing<S, A, E> listing;
    private final GameGraph graph;
    private final Components components;
    private final Walk<S, A, E> walk;

    private ExactPass(Listing<S, A, E> listing, Components components) {
        this.listing = listing;
        this.graph = listing.graph;
        this.components = components;
        // Every action has been walked within the solver's limit already.
        this.walk = Walk.of(listing.rules, Integer.MAX_VALUE);
    }

    static <S, A, E> Option<ExactPass<S, A, E>> of(Listing<S, A, E> listing, Components components) {
        boolean isSmall = listing.graph.firstBranch(listing.graph.moves()) <= MOST_BRANCHES;
        return Option.when(isSmall && !components.hasCycle(), () -> new ExactPass<>(listing, components));
    }

    Option<Fraction> value(Goal goal) {
        Fraction[] values = new Fraction[graph.states()];
        Function<Seq<Outcome<S, E>>, Fraction> mean = outcomes -> outcomes.foldLeft(Fraction.ZERO, (sum, outcome) -> {
            int target = listing.targetFor(outcome.state());
            Fraction value = target >= 0
                    ? values[target]
                    : Fraction.of(graph.endings.state(-1 - target).payoff(goal), 1);
            return sum.plus(outcome.probability().times(value));
        });
        for (int position = 0; position < graph.states(); position++) {
            int number = components.stateAt(position);
            Seq<Fraction> moves = movesOf(number).map(mean);
            values[number] = (graph.side(number) == goal.side() ? moves.max() : moves.min()).get();
            if (values[number].denominator().bitLength() > MOST_BITS) {
                return Option.none();
            }
        }
        return Option.some(mean.apply(listing.starts));
    }

    GameSize size() {
        BigInteger[] games = new BigInteger[graph.states()];
        Set<S> finished = new HashSet<>();
        Function<Seq<Outcome<S, E>>, BigInteger> sum =
                outcomes -> outcomes.foldLeft(BigInteger.ZERO, (soFar, outcome) -> {
                    int target = listing.targetFor(outcome.state());
                    if (target < 0) {
                        finished.add(outcome.state());
                    }
                    return soFar.add(target < 0 ? BigInteger.ONE : games[target]);
                });
        for (int position = 0; position < graph.states(); position++) {
            int number = components.stateAt(position);
            games[number] = movesOf(number).map(sum).reduce(BigInteger::add);
        }
        BigInteger all = sum.apply(listing.starts);
        return new GameSize(graph.states() + finished.size(), all);
    }

    private Seq<Seq<Outcome<S, E>>> movesOf(int number) {
        S state = listing.index.state(number);
        return listing.rules
                .legalActions(state)
                .map(action -> walk.outcomes(state, action).get());
    }
}
