package games.referee.lab.odds;

import games.referee.core.Fraction;
import games.referee.core.Outcome;
import games.referee.core.Rules;
import games.referee.core.Step;
import games.referee.core.Text;
import games.referee.core.Walk;
import io.vavr.collection.Seq;
import io.vavr.collection.Set;
import io.vavr.collection.TreeSet;
import io.vavr.control.Option;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;

/** Exact chances by a {@link Walk}, in memory that grows only with the answer. Each is none past the limit. */
public final class MergedBranches {
    private static final int MOST_STATES_HELD = 10_000;

    private MergedBranches() {}

    /**
     * A measure may be costly, so none is taken until the walk is known to end. If the states are few they are held
     * until then, and otherwise walked again.
     */
    public static <S, A, E, T> Option<Map<T, Fraction>> states(
            Rules<S, A, E> rules, S state, A action, int limit, Function<? super S, ? extends T> measure) {
        Walk<S, A, E> walk = Walk.of(rules, limit);
        Function<Step<E>, S> next = step -> step.apply(rules, state, action, event -> event);
        Map<S, Option<S>> held = new HashMap<>();
        return walk.<Option<S>>outcomesOf(next.andThen(reached ->
                        held.size() < MOST_STATES_HELD ? held.computeIfAbsent(reached, Option::some) : Option.none()))
                .toOption()
                .flatMap(outcomes -> outcomes.forAll(outcome -> outcome.state().isDefined())
                        ? Option.some(sums(
                                outcomes,
                                outcome -> measure.apply(outcome.state().get())))
                        : walk.<T>outcomesOf(next.andThen(measure))
                                .toOption()
                                .map(measured -> sums(measured, Outcome::state)));
    }

    public static <S, A, E> Option<Map<Seq<E>, Fraction>> events(
            Rules<S, A, E> rules, S state, A action, int limit, Predicate<? super E> wanted) {
        return Walk.of(rules, limit)
                .hearing(wanted)
                .outcomesOf(step -> {
                    step.apply(rules, state, action, event -> event);
                    return "any state";
                })
                .toOption()
                .map(outcomes -> sums(outcomes, Outcome::events));
    }

    /** The names of all the events that can happen. A walk offers every one, even if none is kept. */
    public static <S, A, E> Option<Set<String>> eventKinds(Rules<S, A, E> rules, S state, A action, int limit) {
        HashSet<String> names = new HashSet<>();
        return events(rules, state, action, limit, event -> {
                    names.add(Text.nameOf(event));
                    return false;
                })
                .map(unused -> TreeSet.ofAll(names));
    }

    private static <V, E, T> Map<T, Fraction> sums(Seq<Outcome<V, E>> outcomes, Function<Outcome<V, E>, T> measure) {
        Map<T, Fraction> chances = new LinkedHashMap<>();
        outcomes.forEach(outcome -> chances.merge(measure.apply(outcome), outcome.probability(), Fraction::plus));
        return chances;
    }
}
