package games.referee.harness.play;

import games.referee.core.Rejection;
import games.referee.core.Reply;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** A console's {@link Reply}, or the harness's own answer to {@code save}. */
public record Answer<E>(Reply.Kind kind, String text, Seq<E> events, Option<Rejection> rejection) {
    static <E> Answer<E> of(Reply<?, ?, E> reply) {
        return new Answer<>(reply.kind(), reply.text(), reply.events(), reply.rejection());
    }

    static <E> Answer<E> saying(String text) {
        return new Answer<>(Reply.Kind.ANSWERED, text, List.empty(), Option.none());
    }

    static <E> Answer<E> refusing(Rejection rejection) {
        return new Answer<>(Reply.Kind.REJECTED, rejection.message(), List.empty(), Option.some(rejection));
    }

    /** Whether the match has moved on or back. */
    public boolean changedTheGame() {
        return switch (kind) {
            case STARTED, PLAYED, UNDONE, REDONE -> true;
            default -> false;
        };
    }

    /** Whether the player wants to leave. */
    public boolean exit() {
        return kind == Reply.Kind.EXITED;
    }
}
