package games.referee.core;

import io.vavr.collection.List;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Walks a part of a step by itself, and adds up the branches that end alike, so that the rest is run once for them. */
final class Merging {
    /** How a part ended: its value, and the events that are heard, newest first. */
    record Result<T, E>(T value, List<E> events) {}

    /** What decides a part's results, where it is given all that it depends on. */
    private record Key(Object part, Object input, Object heard) {}

    /** Copying a draft costs in proportion to its actors, so that many of them count as one more branch. */
    private static final int ACTORS_TO_A_BRANCH = 32;

    private Merging() {}

    static <T, E> T part(Step<E> step, BranchWalk walk, Supplier<T> part) {
        return choose(step, walk, null, () -> once(step, part));
    }

    static <I, T, E> T part(Step<E> step, BranchWalk walk, I input, BiFunction<I, Step<E>, T> part) {
        Key key = new Key(part, input, step.heard());
        return choose(step, walk, key, () -> once(step, () -> part.apply(input, step)));
    }

    static <T, E> T fold(Step<E> step, BranchWalk walk, T first, int count, BiFunction<T, Integer, T> turn) {
        return choose(step, walk, null, () -> {
            Map<Result<T, E>, Fraction> reached = Map.of(new Result<>(first, List.empty()), Fraction.ONE);
            for (int i = 0; i < count; i++) {
                int actor = i;
                Map<Result<T, E>, Fraction> next = new LinkedHashMap<>();
                reached.forEach((before, chance) -> {
                    walk.shared.count(1 + count / ACTORS_TO_A_BRANCH);
                    addUp(step, () -> turn.apply(before.value, actor), before.events, chance, next);
                });
                reached = next;
            }
            return reached;
        });
    }

    private static <T, E> Map<Result<T, E>, Fraction> once(Step<E> step, Supplier<T> part) {
        Map<Result<T, E>, Fraction> results = new LinkedHashMap<>();
        addUp(step, part, List.empty(), Fraction.ONE, results);
        return results;
    }

    private static <T, E> void addUp(
            Step<E> step, Supplier<T> part, List<E> earlier, Fraction soFar, Map<Result<T, E>, Fraction> sums) {
        step.walkApart(
                part,
                earlier,
                (result, chance) ->
                        sums.merge(result, soFar.equals(Fraction.ONE) ? chance : soFar.times(chance), Fraction::plus));
    }

    private static <T, E> T choose(
            Step<E> step, BranchWalk walk, @Nullable Key key, Supplier<Map<Result<T, E>, Fraction>> work) {
        Result<T, E> result = walk.among(key, () -> {
            Map<Result<T, E>, Fraction> results = work.get();
            return new BranchWalk.Options<>(
                    Weights.Counted.ofChances(results.values()), new ArrayList<>(results.keySet()));
        });
        step.append(result.events);
        return result.value;
    }
}
