package games.referee.core;

import io.vavr.collection.Seq;

/**
 * One way that an action can turn out. See {@link Rules#outcomes}.
 *
 * @param state the new state
 * @param events what happened, in order
 * @param probability the exact chance of this branch
 * @param <S> the state
 * @param <E> the events
 */
public record Outcome<S, E>(S state, Seq<E> events, Fraction probability) {}
