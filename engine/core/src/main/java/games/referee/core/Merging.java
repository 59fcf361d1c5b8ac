package games.referee.core;

import io.vavr.collection.List;
import java.math.BigInteger;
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
            Shares<Result<T, E>> reached = new Shares<>();
            reached.add(new Result<>(first, List.empty()), BigInteger.ONE, BigInteger.ONE);
            for (int i = 0; i < count; i++) {
                int actor = i;
                Shares<Result<T, E>> next = new Shares<>();
                reached.forEach((before, ways) -> {
                    walk.shared.count(1 + count / ACTORS_TO_A_BRANCH);
                    addUp(step, () -> turn.apply(before.value, actor), before.events, ways, next);
                });
                reached = next;
            }
            return reached;
        });
    }

    private static <T, E> Shares<Result<T, E>> once(Step<E> step, Supplier<T> part) {
        Shares<Result<T, E>> results = new Shares<>();
        addUp(step, part, List.empty(), BigInteger.ONE, results);
        return results;
    }

    private static <T, E> void addUp(
            Step<E> step, Supplier<T> part, List<E> earlier, BigInteger waysSoFar, Shares<Result<T, E>> sums) {
        step.walkApart(
                part,
                earlier,
                (result, branch) -> sums.add(result, waysSoFar.multiply(branch.ways()), branch.allWays()));
    }

    private static <T, E> T choose(
            Step<E> step, BranchWalk walk, @Nullable Key key, Supplier<Shares<Result<T, E>>> work) {
        Result<T, E> result = walk.among(key, () -> work.get().asOptions());
        step.append(result.events);
        return result.value;
    }
}
