package games.referee.table;

import games.referee.core.Status;
import io.vavr.Lazy;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/**
 * All that one seat, or a spectator, may be told of a {@link Table}. It holds nothing else, so a host may send it whole.
 *
 * @param <E> the events
 */
public final class Update<E> {
    /**
     * One step, as it was seen.
     *
     * @param step the table's step after it; the set-up is the first
     * @param isUndo whether it took moves back, in which case it has no events
     * @param ownMove the seat's own part in it. Others' commands are never told, as one may name a face-down card
     * @param events what the seat saw happen
     * @param <E> the events
     */
    public record Seen<E>(long step, boolean isUndo, Option<String> ownMove, Seq<E> events) {}

    /** What everyone is told. */
    record Common(long step, Status status, Seq<Integer> awaited, Seq<Integer> wantUndo, Seq<Integer> scores) {}

    /** What differs from seat to seat. */
    record Own<E>(
            Option<Object> view,
            Lazy<Option<String>> board,
            Seq<String> legal,
            Option<String> pending,
            Seq<Seen<E>> steps) {}

    private final Common common;
    private final Own<E> own;

    Update(Common common, Own<E> own) {
        this.common = common;
        this.own = own;
    }

    /** The step to name in the next {@link Submission}. */
    public long step() {
        return common.step;
    }

    /** Whether the game goes on, or how it ended. */
    public Status status() {
        return common.status;
    }

    /** The seats that may move and have not yet. A bot is among them only when it needs {@link Table#GO_ON}. */
    public Seq<Integer> awaited() {
        return common.awaited;
    }

    /** The seat that has asked to undo, and then those that have allowed it; empty if none has asked. */
    public Seq<Integer> wantUndo() {
        return common.wantUndo;
    }

    /** Each seat's score, once the game is over. Until then it is empty, as a score may tell of a hidden hand. */
    public Seq<Integer> scores() {
        return common.scores;
    }

    /** What the seat sees of the game; none only for a spectator of a game with secrets. */
    public Option<Object> view() {
        return own.view;
    }

    /** The same as lines of plain text, if the game draws it for this seat. */
    public Option<String> board() {
        return own.board.get();
    }

    /** The commands for the seat's legal moves. */
    public Seq<String> legal() {
        return own.legal;
    }

    /** The seat's own move that waits for the other seats' moves. */
    public Option<String> pending() {
        return own.pending;
    }

    /** The steps since the one that was asked about, oldest first. */
    public Seq<Seen<E>> steps() {
        return own.steps;
    }

    /** The events of all those steps. */
    public Seq<E> events() {
        return own.steps.flatMap(Seen::events);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Update<?> that && common.equals(that.common) && own.equals(that.own);
    }

    @Override
    public int hashCode() {
        return 31 * common.hashCode() + own.hashCode();
    }

    @Override
    public String toString() {
        return "Update[" + common + ", " + own + "]";
    }
}
