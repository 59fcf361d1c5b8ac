package games.referee.server;

import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.api.StatusCode;

/** One WebSocket. Sending never waits: a client that does not read is cut off, and catches up when it comes back. */
final class Socket {
    private final Session session;
    private final AtomicLong unsent = new AtomicLong();
    private volatile long heardAt = System.nanoTime();

    Socket(Session session) {
        this.session = session;
    }

    void send(String type, Fields message) {
        String text = message.with("type", type).toString();
        if (unsent.getAndAdd(text.length()) > Limits.UNSENT_LENGTH) {
            session.disconnect();
            return;
        }
        session.sendText(text, Callback.from(() -> unsent.addAndGet(-text.length()), failure -> session.disconnect()));
    }

    void refuse(Refusal refusal) {
        send("rejection", refusal.toJson().with("status", refusal.status().getCode()));
        session.close(StatusCode.POLICY_VIOLATION, "Refused", Callback.NOOP);
    }

    boolean isOpen() {
        return session.isOpen();
    }

    void heard() {
        heardAt = System.nanoTime();
    }

    /** Asks for a sign of life, or cuts the socket off if it has given none for so long. */
    void ping(Duration silence) {
        if (System.nanoTime() - heardAt > silence.toNanos()) {
            session.disconnect();
        } else {
            session.sendPing(ByteBuffer.allocate(0), Callback.NOOP);
        }
    }
}
