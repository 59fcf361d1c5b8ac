package games.referee.core;

import io.vavr.collection.Seq;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What an accepted action gave: the new state, what happened on the way, and the RNG for the next action.
 *
 * @param <S> the state
 * @param <E> the events
 */
public final class Transition<S, E> {
    private final S state;
    private final Seq<E> events;
    private final Rng rng;

    Transition(S state, Seq<E> events, Rng rng) {
        this.state = state;
        this.events = events;
        this.rng = rng;
    }

    /** The new state. */
    public S state() {
        return state;
    }

    /** What happened, in order. */
    public Seq<E> events() {
        return events;
    }

    /** The RNG to pass to the next action. */
    public Rng rng() {
        return rng;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Transition<?, ?> that
                && rng.equals(that.rng)
                && Objects.equals(events, that.events)
                && state.equals(that.state);
    }

    @Override
    public int hashCode() {
        return Objects.hash(state, events, rng);
    }

    @Override
    public String toString() {
        return "Transition[state=" + state + ", events=" + events + ", rng=" + rng + "]";
    }
}
