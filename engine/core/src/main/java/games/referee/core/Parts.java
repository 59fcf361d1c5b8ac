package games.referee.core;

import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * The parts of a descriptor, joined to the rules for one config. {@link Game} says what each is.
 *
 * @param original the game at the bottom, if this is a variant
 */
record Parts<S, A, E>(
        Rules<S, A, E> rules,
        Perspective<S, E> perspective,
        Function<S, Option<String>> board,
        BiFunction<S, Integer, Option<String>> seatBoard,
        BiFunction<String, S, Option<String>> query,
        Function<String, Option<Policy<S, A>>> bot,
        Function<S, Seq<A>> hostActions,
        Predicate<? super A> isHostAction,
        Function<S, Object> snapshot,
        Function<Object, S> restore,
        Function<S, Option<Object>> digest,
        Seats<S, A> seats,
        Option<Game<?, ?, A, E>> original) {}
