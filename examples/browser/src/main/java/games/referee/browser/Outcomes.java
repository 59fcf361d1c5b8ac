package games.referee.browser;

import games.referee.core.Fraction;
import games.referee.core.Outcome;
import games.referee.core.Rejection;
import games.referee.core.Rng;
import games.referee.core.Rules;
import games.referee.core.TooManyBranches;
import games.referee.core.Transition;
import games.referee.core.Walk;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import java.util.ArrayList;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * The ways that an action can turn out, each with its chance. One count answers any number of questions.
 *
 * @param trials how many trials an estimate rests on; 0 if every branch was counted
 */
record Outcomes<T>(Seq<Tuple2<T, Fraction>> chances, int trials) {
    /**
     * Counts the branches, or estimates them if they are too many.
     *
     * @param heard the events that the measure needs. The fewer they are, the more branches merge
     * @param measure what is kept of the next state and those events
     */
    static <S, A, E, T> Either<Rejection, Outcomes<T>> of(
            Rules<S, A, E> rules,
            S state,
            A action,
            Effort effort,
            Predicate<? super E> heard,
            BiFunction<S, Seq<E>, T> measure) {
        long start = System.nanoTime();
        int limit = effort.firstLimit;
        do {
            Either<Rejection, Seq<Outcome<S, E>>> counted =
                    Walk.of(rules, limit).hearing(heard).outcomes(state, action);
            if (counted.isRight() || !(counted.getLeft() instanceof TooManyBranches)) {
                return counted.map(all -> new Outcomes<>(
                        all.map(each -> Tuple.of(measure.apply(each.state(), each.events()), each.probability())), 0));
            }
            limit *= Effort.GROWTH;
        } while (millisSince(start) * Effort.GROWTH < effort.millisOfCounting);
        return Either.right(estimated(effort, rng -> {
            Transition<S, E> trial = rules.apply(state, action, rng).get();
            return measure.apply(trial.state(), trial.events().filter(heard));
        }));
    }

    private static <T> Outcomes<T> estimated(Effort effort, Function<Rng, T> trial) {
        ArrayList<T> trials = new ArrayList<>();
        long start = System.nanoTime();
        do {
            trials.add(trial.apply(Rng.seeded(trials.size())));
        } while (trials.size() < Effort.MOST_TRIALS && millisSince(start) < effort.millisOfTrials);
        Fraction each = Fraction.of(1, trials.size());
        return new Outcomes<>(Vector.ofAll(trials).map(value -> Tuple.of(value, each)), trials.size());
    }

    private static long millisSince(long nanos) {
        return (System.nanoTime() - nanos) / 1_000_000;
    }

    /** Adds up the chances of equal answers, the least answer first. */
    <K extends Comparable<K>> OddsQuestion ask(String title, Function<T, K> answer, Function<K, String> label) {
        Map<K, Fraction> sums = new TreeMap<>();
        chances.forEach(each -> sums.merge(answer.apply(each._1()), each._2(), Fraction::plus));
        return new OddsQuestion(
                title,
                List.ofAll(sums.entrySet())
                        .map(sum -> new OddsQuestion.Answer(label.apply(sum.getKey()), sum.getValue())),
                trials);
    }
}
