package games.referee.server;

import games.referee.core.Rejection;
import io.javalin.http.HttpStatus;
import java.util.Map;
import org.jdbi.v3.core.JdbiException;
import org.slf4j.LoggerFactory;

/** Ends a request with a rejection. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final HttpStatus status;
    private final String code;
    private final String reason;

    Refusal(HttpStatus status, String code, String reason) {
        super(reason, null, false, false);
        this.status = status;
        this.code = code;
        this.reason = reason;
    }

    static Refusal badRequest(String reason) {
        return new Refusal(HttpStatus.BAD_REQUEST, "bad-request", reason);
    }

    static Refusal tooCostly(String reason) {
        return new Refusal(HttpStatus.UNPROCESSABLE_CONTENT, "too-costly", reason);
    }

    static Refusal busy(String reason) {
        return new Refusal(HttpStatus.SERVICE_UNAVAILABLE, "busy", reason);
    }

    /** What a client is told of anything thrown. A failure's own words go only to the log, as they may quote a secret. */
    static Refusal from(Throwable thrown) {
        if (thrown instanceof Refusal refusal) {
            return refusal;
        }
        LoggerFactory.getLogger(TableServer.class).error("The server failed.", thrown);
        return thrown instanceof JdbiException
                ? busy("The database did not answer. Send the same again.")
                : new Refusal(
                        HttpStatus.INTERNAL_SERVER_ERROR, "server-failed", "The server failed. Its log says why.");
    }

    static Refusal of(Rejection rejection) {
        HttpStatus status = switch (rejection.code()) {
            case "wrong-seat", "host-action" -> HttpStatus.FORBIDDEN;
            case "stale-step", "not-your-turn", "game-over" -> HttpStatus.CONFLICT;
            default -> HttpStatus.UNPROCESSABLE_CONTENT;
        };
        return new Refusal(status, rejection.code(), rejection.message());
    }

    HttpStatus status() {
        return status;
    }

    Fields toJson() {
        return new Fields().with("rejection", Map.of("code", code, "message", reason));
    }
}
