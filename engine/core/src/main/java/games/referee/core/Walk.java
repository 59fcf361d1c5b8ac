package games.referee.core;

import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * The exact outcomes of real turns. Where {@link Rules#outcomes} gives every branch with its events, a walk keeps only
 * the events that you ask for, and so can add up the branches that end alike: see {@link Step#merged}.
 *
 * <p>It remembers the parts that it has worked out, so it belongs to one thread. Its states lack what the step would
 * have added to a {@linkplain Step#keepsLog log}, so they are for measuring and searching, not for saving.
 *
 * @param <S> the state
 * @param <A> the actions
 * @param <E> the events
 */
public final class Walk<S, A, E> {
    /**
     * Takes the branches of one action.
     *
     * @param <S> the state
     * @param <E> the events
     */
    @FunctionalInterface
    public interface Visitor<S, E> {
        /** Takes one branch. Two may be alike. */
        void visit(S state, Seq<E> events, double chance);
    }

    private final Rules<S, A, E> rules;
    private final BranchWalk.Shared shared;
    private final Predicate<? super E> heard;

    Walk(Rules<S, A, E> rules, BranchWalk.Shared shared, Predicate<? super E> heard) {
        this.rules = rules;
        this.shared = shared;
        this.heard = heard;
    }

    /**
     * A walk that keeps no events.
     *
     * @param limit the most branches to run for one action, those within merged parts too; at least 1
     */
    public static <S, A, E> Walk<S, A, E> of(Rules<S, A, E> rules, int limit) {
        return new Walk<>(rules, new BranchWalk.Shared(limit, true, false), Step.NONE);
    }

    /** The same walk, keeping the events that pass the test. Branches that differ in those stay apart. */
    public Walk<S, A, E> hearing(Predicate<? super E> wanted) {
        return new Walk<>(rules, shared, wanted);
    }

    /** The same walk, running merged parts as plain calls. It gives the same odds slowly, which is how to test them. */
    public Walk<S, A, E> unmerged() {
        return new Walk<>(rules, new BranchWalk.Shared(shared.limit, false, false), heard);
    }

    /** Each different outcome of an action, once; or the action's rejection, or {@link TooManyBranches}. */
    public Either<Rejection, Seq<Outcome<S, E>>> outcomes(S state, A action) {
        Option<Rejection> rejection = rules.check(state, action);
        return rejection.isDefined()
                ? Either.left(rejection.get())
                : outcomesOf(step -> rules.resolve(state, action, step));
    }

    /** Each different outcome of the set-up, once; or {@link TooManyBranches}. */
    public Either<Rejection, Seq<Outcome<S, E>>> setUps() {
        return outcomesOf(rules::setUp);
    }

    /** Each different outcome of any code that needs a step, once; or {@link TooManyBranches}. */
    public <T> Either<Rejection, Seq<Outcome<T, E>>> outcomesOf(Function<Step<E>, T> body) {
        Map<Merging.Result<T, E>, Fraction> sums = new LinkedHashMap<>();
        Option<Rejection> tooMany = run(
                body,
                (value, events, walk) ->
                        sums.merge(new Merging.Result<>(value, events), walk.probability(), Fraction::plus));
        return tooMany.isDefined()
                ? Either.left(tooMany.get())
                : Either.right(Vector.ofAll(sums.entrySet())
                        .map(sum ->
                                new Outcome<>(sum.getKey().value(), sum.getKey().events(), sum.getValue())));
    }

    /**
     * Hands over each branch of a listed action, with its chance in floating point, and keeps nothing. It is the fast
     * way, for solvers, and does not ask {@code check}.
     *
     * @return none; or {@link TooManyBranches}, which may come after some branches were given
     */
    public Option<Rejection> forEach(S state, A action, Visitor<S, E> each) {
        return run(
                step -> rules.resolve(state, action, step),
                (next, events, walk) -> each.visit(next, events, walk.chance()));
    }

    interface Branch<T, E> {
        void take(T value, List<E> events, BranchWalk walk);
    }

    <T> Option<Rejection> run(Function<Step<E>, T> body, Branch<T, E> each) {
        BranchWalk walk = shared.begin();
        try {
            Step<E> step = new Step<>(walk, heard);
            do {
                step.reopen();
                T value = Objects.requireNonNull(body.apply(step), "state");
                each.take(value, step.close(), walk);
            } while (walk.advance());
        } catch (BranchWalk.LimitPassed e) {
            return Option.some(new TooManyBranches(shared.limit));
        }
        return Option.none();
    }
}
