package games.referee.core;

import io.vavr.collection.Seq;

/**
 * What one side may know, with hidden things left out.
 *
 * @param <S> the state
 * @param <E> the events
 */
@FunctionalInterface
public interface Perspective<S, E> {
    /** What the side sees of a state, as a plain value that can be written as JSON. */
    Object view(S state, int side);

    /**
     * What the side sees of one step's events. By default it sees them all.
     *
     * @param before the state before the step; for the set-up, the same as {@code after}
     */
    default Seq<E> events(S before, Seq<E> events, S after, int side) {
        return events;
    }
}
