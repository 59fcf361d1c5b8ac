package games.referee.core;

/**
 * What a {@link Variant} makes of an event. It must be pure, and throw its dice on the step.
 *
 * @param <S> the state
 * @param <T> the kind of event
 * @param <R> the answer
 */
@FunctionalInterface
public interface Reaction<S, T, R> {
    /**
     * Answers one event.
     *
     * @param state the state after the whole action that the event came from, and after earlier reactions
     */
    R react(S state, T event, Step<?> step);
}
