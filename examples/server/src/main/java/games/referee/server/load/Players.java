package games.referee.server.load;

import com.fasterxml.jackson.databind.JsonNode;
import games.referee.server.load.Client.Seat;
import java.io.IOException;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Everyone at one table, making random legal moves. A move that got no answer is sent again. */
final class Players {
    /** A move as it is sent. */
    record Move(Seat seat, String command, long step, String id) {
        JsonNode sendTo(Client client) throws IOException, InterruptedException {
            return client.move(seat, command, step, id).accepted();
        }
    }

    record Answered(Move move, JsonNode answer, long nanos) {}

    private final JsonNode made;
    private final Random random = new Random();
    private JsonNode seen;
    private @Nullable Move unanswered;
    private int moves;

    Players(Client client, String terms) throws IOException, InterruptedException {
        made = client.make(terms).accepted();
        seen = client.look(Seat.of(made, 0)).accepted();
    }

    String table() {
        return made.get("table").asText();
    }

    boolean isOver() {
        return !seen.get("status").asText().equals("ongoing");
    }

    Answered play(Client client) throws IOException, InterruptedException {
        Move move = unanswered == null ? choose(client) : unanswered;
        unanswered = move;
        long start = System.nanoTime();
        seen = move.sendTo(client);
        unanswered = null;
        return new Answered(move, seen, System.nanoTime() - start);
    }

    private Move choose(Client client) throws IOException, InterruptedException {
        int next = seen.get("awaited").get(0).asInt();
        Seat seat = Seat.of(made, next);
        if (next != seen.get("seat").asInt()) {
            seen = client.look(seat).accepted();
        }
        JsonNode legal = seen.get("legal");
        return new Move(
                seat,
                legal.get(random.nextInt(legal.size())).asText(),
                seen.get("step").asLong(),
                "move " + ++moves);
    }
}
