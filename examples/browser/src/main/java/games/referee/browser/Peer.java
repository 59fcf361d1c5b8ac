package games.referee.browser;

import games.referee.core.Rejection;
import org.teavm.jso.JSExport;

/** One seat's rollback session, as the page sees it. {@link Lookalike#peer} makes one. */
public final class Peer {
    private final PeerSession<?, ?, ?> session;

    Peer(PeerSession<?, ?, ?> session) {
        this.session = session;
    }

    /** Plays the game so far from a {@link #history}. Gives the reason if it is refused, and else an empty text. */
    @JSExport
    public String rejoin(String history) {
        return session.rejoin(history).map(Rejection::message).getOrElse("");
    }

    /** Takes another seat's {@link #packet}. Gives the reason if it is refused, and else an empty text. */
    @JSExport
    public String receive(int seat, String packet) {
        return session.receive(seat, packet).map(Rejection::message).getOrElse("");
    }

    /** Plays one more frame with this move of ours, unless the session is stalled. */
    @JSExport
    public void advance(String command) {
        session.advance(command);
    }

    /**
     * JSON: the predicted view, with the effects and the {@code lines} that have just become certain. Its status counts
     * only if it {@code isOver}.
     */
    @JSExport
    public String frame() {
        return session.frame().toString();
    }

    /** The text for the other seats. */
    @JSExport
    public String packet() {
        return session.rollback().packet();
    }

    /** Every move so far. */
    @JSExport
    public String history() {
        return session.rollback().history();
    }

    /** Whether it waits for another seat's moves. A desync is not a stall here, as {@link #frame} has to tell of it. */
    @JSExport
    public boolean isStalled() {
        return session.rollback().isStalled() && session.rollback().desync().isEmpty();
    }

    /** About how many frames we run ahead. */
    @JSExport
    public int lead() {
        return session.rollback().lead();
    }
}
