package games.referee.core;

import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * A {@link GameConsole}'s answer to one line, with the match to pass in next time.
 *
 * @param <S> the state
 * @param <A> the actions
 * @param <E> the events
 */
public final class Reply<S, A, E> {
    /** What the line turned out to be. More may be added. */
    public enum Kind {
        /** A new match began. */
        STARTED,
        /** One or more actions were taken. */
        PLAYED,
        /** A step was undone. */
        UNDONE,
        /** A step was redone. */
        REDONE,
        /** Help or a query was answered, and nothing changed. */
        ANSWERED,
        /** The line was refused, and nothing changed. */
        REJECTED,
        /** The line was blank. */
        SKIPPED,
        /** The player wants to leave. */
        EXITED
    }

    private final Kind kind;
    private final Match<S, A, E> match;
    private final String text;
    private final Seq<E> events;
    private final Option<Rejection> rejection;

    private Reply(Kind kind, Match<S, A, E> match, String text, Seq<E> events, Option<Rejection> rejection) {
        this.kind = kind;
        this.match = match;
        this.text = text;
        this.events = events;
        this.rejection = rejection;
    }

    static <S, A, E> Reply<S, A, E> of(Kind kind, Match<S, A, E> match, String text, Seq<E> events) {
        return new Reply<>(kind, match, text, events, Option.none());
    }

    static <S, A, E> Reply<S, A, E> of(Kind kind, Match<S, A, E> match, String text) {
        return of(kind, match, text, List.empty());
    }

    static <S, A, E> Reply<S, A, E> rejected(Match<S, A, E> match, Rejection rejection) {
        return new Reply<>(Kind.REJECTED, match, rejection.message(), List.empty(), Option.some(rejection));
    }

    /** What the line turned out to be. */
    public Kind kind() {
        return kind;
    }

    /** The match after the line. */
    public Match<S, A, E> match() {
        return match;
    }

    /** What to show the player, in lines with no final line end; may be empty. */
    public String text() {
        return text;
    }

    /** What happened, as the side that moved saw it. */
    public Seq<E> events() {
        return events;
    }

    /** Why the line was refused, if it was. */
    public Option<Rejection> rejection() {
        return rejection;
    }

    /** Whether the player wants to leave. */
    public boolean exit() {
        return kind == Kind.EXITED;
    }

    @Override
    public String toString() {
        return "Reply[" + Text.nameOf(kind) + ": " + text + "]";
    }
}
