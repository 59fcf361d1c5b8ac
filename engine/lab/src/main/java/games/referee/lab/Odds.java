package games.referee.lab;

import games.referee.core.Fraction;
import games.referee.core.Outcome;
import games.referee.core.Rejection;
import games.referee.core.Require;
import games.referee.core.Rng;
import games.referee.core.Rules;
import games.referee.core.Step;
import games.referee.core.Text;
import games.referee.core.TooManyBranches;
import games.referee.core.Transition;
import games.referee.lab.odds.Branches;
import games.referee.lab.odds.MergedBranches;
import io.vavr.Lazy;
import io.vavr.collection.Seq;
import io.vavr.collection.Set;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
import io.vavr.collection.TreeSet;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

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
        return new Odds<>(rules, 250_000, 20_000, 0);
    }

    /** Sets the most branches to count before it turns to samples. The default is 250,000. */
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

    /**
     * The distribution of any function of the next state; or the action's rejection. It asks for no events, so branches
     * {@linkplain Step#merged merge} and real turns are exact. The state lacks what the step would add to a {@linkplain
     * Step#keepsLog log}, so do not measure that.
     */
    public <T> Either<Rejection, Distribution<T>> ofState(S state, A action, Function<? super S, ? extends T> measure) {
        return unlessRejected(
                state,
                action,
                () -> MergedBranches.<S, A, E, T>states(rules, state, action, maxBranches, measure)
                        .map(chances -> new Distribution<>(chances, 0))
                        .getOrElse(() -> sampled(state, action, outcome -> measure.apply(outcome.state()))));
    }

    /**
     * The distribution of the action's events that pass the test, in order; or the action's rejection. Branches merge
     * unless they differ in those, so ask for few.
     */
    public Either<Rejection, Distribution<Seq<E>>> ofEvents(S state, A action, Predicate<? super E> wanted) {
        return unlessRejected(
                state,
                action,
                () -> MergedBranches.events(rules, state, action, maxBranches, wanted)
                        .map(chances -> new Distribution<>(chances, 0))
                        .getOrElse(() -> sampled(
                                state, action, outcome -> outcome.events().filter(wanted))));
    }

    /**
     * The chance that each kind of event happens at all, by its {@linkplain Text#nameOf name}; or the action's
     * rejection. Each kind has a walk of its own, so some may be exact where others are estimates.
     */
    public Either<Rejection, SortedMap<String, Figure>> eventChances(S state, A action) {
        return unlessRejected(state, action, () -> {
            Lazy<Distribution<Set<String>>> sampled = Lazy.of(() -> sampled(
                    state, action, outcome -> TreeSet.ofAll(outcome.events().map(Text::nameOf))));
            Option<Set<String>> counted = MergedBranches.eventKinds(rules, state, action, maxBranches);
            SortedMap<String, Figure> chances = TreeMap.empty();
            for (String kind :
                    counted.getOrElse(() -> TreeSet.ofAll(sampled.get().values().flatMap(kinds -> kinds)))) {
                Figure chance = counted.flatMap(unused -> MergedBranches.events(
                                rules,
                                state,
                                action,
                                maxBranches,
                                event -> Text.nameOf(event).equals(kind)))
                        .map(exact -> new Distribution<>(exact, 0).chanceThat(events -> !events.isEmpty()))
                        .getOrElse(() -> sampled.get().chanceThat(kinds -> kinds.contains(kind)));
                chances = chances.put(kind, chance);
            }
            return chances;
        });
    }

    private <T> Either<Rejection, T> unlessRejected(S state, A action, Supplier<T> answer) {
        Option<Rejection> rejection = rules.check(state, action);
        return rejection.isDefined() ? Either.left(rejection.get()) : Either.right(answer.get());
    }

    /** The chance that the action turns out in a way that passes the test; or the action's rejection. */
    public Either<Rejection, Figure> chance(S state, A action, Predicate<? super Outcome<S, E>> test) {
        return distribution(state, action, test::test).map(passes -> passes.chanceOf(true));
    }

    /**
     * The distribution of any function of how the action turns out; or the action's rejection. It is given every event,
     * so no branches merge: for real turns, use {@link #ofState} or {@link #ofEvents}.
     */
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
