package games.referee.server.load;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;

/**
 * Speaks the protocol to one server.
 *
 * @param url what the server printed
 */
public record Client(URI url) {
    private static final JsonMapper JSON = new JsonMapper();
    private static final HttpClient HTTP = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .executor(Runnable::run)
            .build();

    /** A status and a body. */
    public record Answer(int status, JsonNode json) {
        /** The body of an answer that must not be a rejection. */
        public JsonNode accepted() {
            if (status / 100 != 2) {
                throw new IllegalStateException("The server answered " + status + ": " + json);
            }
            return json;
        }
    }

    /** A place at a table. */
    public record Seat(String table, String token) {
        /** One of the seats in the answer to {@link #make}. */
        public static Seat of(JsonNode made, int seat) {
            return new Seat(
                    made.get("table").asText(),
                    made.get("seats").get(seat).get("token").asText());
        }
    }

    /** {@code POST /tables}. */
    public Answer make(String terms) throws IOException, InterruptedException {
        return send(request("tables").POST(BodyPublishers.ofString(terms)));
    }

    /** {@code GET /tables/ID}. */
    public Answer look(Seat seat) throws IOException, InterruptedException {
        return send(request(seat, ""));
    }

    /** {@code POST /tables/ID/moves}. */
    public Answer move(Seat seat, String command, long step, String id) throws IOException, InterruptedException {
        JsonNode move = JSON.createObjectNode()
                .put("command", command)
                .put("step", step)
                .put("id", id);
        return send(request(seat, "/moves").POST(BodyPublishers.ofString(move.toString())));
    }

    /** A request about the seat's table, with its token. */
    public HttpRequest.Builder request(Seat seat, String path) {
        return request("tables/" + seat.table() + path).header("Authorization", "Bearer " + seat.token());
    }

    /** A request for any path. */
    public HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(url.resolve(path)).timeout(Duration.ofSeconds(30));
    }

    /** Sends any request. */
    public Answer send(HttpRequest.Builder request) throws IOException, InterruptedException {
        var response = HTTP.send(request.build(), BodyHandlers.ofByteArray());
        return new Answer(response.statusCode(), JSON.readTree(response.body()));
    }
}
