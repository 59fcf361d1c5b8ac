package games.referee.core;

import io.vavr.collection.Seq;

/**
 * Turns events into prose. Events hold none, so a host can word or translate them as it likes.
 *
 * @param <E> the events
 */
@FunctionalInterface
public interface Narrator<E> {
    /** A sentence for the event; empty if it is not worth telling. */
    String narrate(E event);

    /** The sentences for the events that are worth telling. */
    default Seq<String> narrateAll(Seq<? extends E> events) {
        return events.<String>map(this::narrate).filter(sentence -> !sentence.isEmpty());
    }
}
