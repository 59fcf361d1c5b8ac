package games.referee.core;

import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.function.Function;

/** Rules whose one action is any code, to walk that code's branches. */
final class OneStep<T, E> extends Rules<Option<T>, Function<Step<E>, T>, E> {
    static <T, E> Either<Rejection, Seq<Outcome<T, E>>> outcomes(Function<Step<E>, T> body, int limit) {
        return new OneStep<T, E>()
                .outcomes(Option.none(), body, limit)
                .map(all -> all.map(each -> new Outcome<>(each.state().get(), each.events(), each.probability())));
    }

    static <T> Map<T, Fraction> chances(Seq<? extends Outcome<T, ?>> outcomes) {
        return outcomes.foldLeft(
                LinkedHashMap.<T, Fraction>empty(),
                (sums, each) -> sums.put(each.state(), each.probability(), Fraction::plus));
    }

    static <E> Walk<?, ?, E> walk(int limit) {
        return Walk.of(new OneStep<Object, E>(), limit);
    }

    @Override
    protected Option<T> setUp(Step<E> step) {
        return Option.none();
    }

    @Override
    public Option<Rejection> check(Option<T> state, Function<Step<E>, T> body) {
        return Option.none();
    }

    @Override
    protected Option<T> resolve(Option<T> state, Function<Step<E>, T> body, Step<E> step) {
        return Option.some(body.apply(step));
    }

    @Override
    public Seq<Function<Step<E>, T>> legalActions(Option<T> state) {
        return List.empty();
    }

    @Override
    public Status status(Option<T> state) {
        return Status.ONGOING;
    }
}
