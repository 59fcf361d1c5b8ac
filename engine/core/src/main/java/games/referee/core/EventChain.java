package games.referee.core;

import io.vavr.collection.List;
import org.jspecify.annotations.Nullable;

/**
 * The events that a {@link Step} has emitted before its last. A chain is null for none, the event itself for one, and
 * only then a link, so the usual transition of one or two events needs no link at all.
 */
record EventChain(Object earlier, Object event) {
    /** The chain with the event at its end. Before the first event both are null. */
    static @Nullable Object join(@Nullable Object chain, @Nullable Object event) {
        return chain == null || event == null ? event : new EventChain(chain, event);
    }

    @SuppressWarnings("unchecked") // Only Step.emit supplies events.
    static <E> List<E> toList(@Nullable Object chain, @Nullable Object last) {
        if (last == null) {
            return List.empty();
        }
        List<E> events = List.of((E) last);
        Object rest = chain;
        while (rest instanceof EventChain link) {
            events = events.prepend((E) link.event);
            rest = link.earlier;
        }
        return rest == null ? events : events.prepend((E) rest);
    }
}
