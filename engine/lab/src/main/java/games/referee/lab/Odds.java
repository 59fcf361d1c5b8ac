package games.referee.lab;

import games.referee.core.Fraction;
import games.referee.core.Outcome;
import games.referee.core.Rejection;
import games.referee.core.Require;
import games.referee.core.Rng;
import games.referee.core.Rules;
import games.referee.core.TooManyBranches;
import games.referee.core.Transition;
import games.referee.lab.odds.Branches;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * The odds of one action: exact where its dice have few enough branches, and otherwise an estimate that says it is one.
 * It works on the whole state, so the odds may tell of things that a player cannot see. It is immutable.
 *
 * @param <S> the state
 * @param <A> the actions
 * @param <E> the events
 */
public final class Odds<S, A, E> {
    private final Rules<S, A, E> rules;
    private final int maxBranches;
    private final int samples;
    private final long seed;

    private Odds(Rules<S, A, E> rules, int maxBranches, int samples, long seed) {
        this.rules = rules;
        this.maxBranches = Require.atLeast("maxBranches", maxBranches, 1);
        this.samples = Require.atLeast("samples", samples, 1);
        this.seed = seed;
    }

    /** The odds under these rules. */
    public static <S, A, E> Odds<S, A, E> of(Rules<S, A, E> rules) {
        return new Odds<>(rules, 100_000, 20_000, 0);
    }

    /** Sets the most branches to count before it turns to samples. The default is 100,000. */
    public Odds<S, A, E> withMaxBranches(int maxBranches) {
        return new Odds<>(rules, maxBranches, samples, seed);
    }

    /** Sets how many samples an estimate takes. The default is 20,000, which is good to 0.7 points or better. */
    public Odds<S, A, E> withSamples(int samples) {
        return new Odds<>(rules, maxBranches, samples, seed);
    }

    /** Sets the seed of the samples. The default is 0. */
    public Odds<S, A, E> withSeed(long seed) {
        return new Odds<>(rules, maxBranches, samples, seed);
    }

    /** The chance that the action turns out in a way that passes the test; or the action's rejection. */
    public Either<Rejection, Figure> chance(S state, A action, Predicate<? super Outcome<S, E>> test) {
        return distribution(state, action, test::test).map(passes -> passes.chanceOf(true));
    }

    /** The distribution of any function of how the action turns out; or the action's rejection. */
    public <T> Either<Rejection, Distribution<T>> distribution(
            S state, A action, Function<? super Outcome<S, E>, ? extends T> measure) {
        Map<T, Fraction> chances = new LinkedHashMap<>();
        Option<Rejection> refusal = Branches.forEach(
                rules,
                state,
                action,
                maxBranches,
                outcome -> chances.merge(measure.apply(outcome), outcome.probability(), Fraction::plus));
        if (refusal.isEmpty()) {
            return Either.right(new Distribution<>(chances, 0));
        }
        return refusal.get() instanceof TooManyBranches
                ? Either.right(sampled(state, action, measure))
                : Either.left(refusal.get());
    }

    private <T> Distribution<T> sampled(S state, A action, Function<? super Outcome<S, E>, ? extends T> measure) {
        Fraction each = Fraction.of(1, samples);
        Rng stream = Rng.seeded(seed).fork("odds");
        Map<T, Integer> hits = new LinkedHashMap<>();
        for (int i = 0; i < samples; i++) {
            Transition<S, E> sample = rules.apply(state, action, stream.fork(i)).get();
            hits.merge(measure.apply(new Outcome<>(sample.state(), sample.events(), each)), 1, Integer::sum);
        }
        Map<T, Fraction> chances = new LinkedHashMap<>();
        hits.forEach((value, count) -> chances.put(value, Fraction.of(count, samples)));
        return new Distribution<>(chances, samples);
    }
}
