package games.referee.server;

import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import games.referee.server.load.Client;
import games.referee.server.load.Client.Seat;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Predicate;

/** A seat's WebSocket, and the messages that have come on it. */
final class Listener implements WebSocket.Listener, AutoCloseable {
    private static final HttpClient HTTP = HttpClient.newHttpClient();

    final CompletableFuture<Object> ended = new CompletableFuture<>();
    private final BlockingQueue<JsonNode> messages = new LinkedBlockingQueue<>();
    private final StringBuilder text = new StringBuilder();
    private final WebSocket socket;
    private volatile boolean isReading = true;

    Listener(Client client, String table) {
        URI url = URI.create(client.url().toString().replace("http:", "ws:") + "tables/" + table + "/socket");
        socket = HTTP.newWebSocketBuilder().buildAsync(url, this).join();
    }

    static Listener at(Client client, Seat seat, long step) {
        return new Listener(client, seat.table())
                .send(new Fields().with("token", seat.token()).with("step", (int) step));
    }

    Listener send(Fields message) {
        socket.sendText(message.toString(), true).join();
        return this;
    }

    /** It then answers no ping either, like a machine that has gone to sleep. */
    void stopReading() {
        isReading = false;
    }

    /** Skips the messages of other types. */
    JsonNode next(String type) throws InterruptedException {
        return next(message -> message.get("type").asText().equals(type));
    }

    void awaitPresent(String seats) throws InterruptedException {
        next(message -> message.path("seats").toString().equals(seats));
    }

    JsonNode next(Predicate<JsonNode> wanted) throws InterruptedException {
        long end = System.nanoTime() + SECONDS.toNanos(30);
        while (true) {
            JsonNode message = messages.poll(end - System.nanoTime(), NANOSECONDS);
            assertThat((Object) message).as("the awaited message").isNotNull();
            if (wanted.test(message)) {
                return message;
            }
        }
    }

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean isLast) {
        text.append(part);
        if (isLast) {
            messages.add(Body.tree(text.toString()));
            text.setLength(0);
        }
        return onPing(from, null);
    }

    @Override
    public CompletionStage<?> onPing(WebSocket from, ByteBuffer message) {
        if (isReading) {
            from.request(1);
        }
        return null;
    }

    @Override
    public CompletionStage<?> onClose(WebSocket from, int code, String reason) {
        ended.complete(code);
        return null;
    }

    @Override
    public void onError(WebSocket from, Throwable error) {
        ended.complete(error);
    }

    @Override
    public void close() {
        socket.abort();
    }
}
