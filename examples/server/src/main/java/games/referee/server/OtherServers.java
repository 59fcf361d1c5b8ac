package games.referee.server;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.StatementExceptions;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Passes notices among the servers of one PostgreSQL database, by NOTIFY. One may be lost; no move depends on any. */
final class OtherServers implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(OtherServers.class);
    private static final Duration RETRY = Duration.ofSeconds(1);

    /** A payload must be under 8,000 bytes. Those of one transaction arrive together and in order. */
    private static final int PIECE = 7_900;

    private interface Work {
        void on(Handle db) throws SQLException, JsonProcessingException, InterruptedException;
    }

    private final String name = Secrets.name();
    private final BlockingQueue<Notice> outbox = new ArrayBlockingQueue<>(Limits.SOCKETS);
    private final ExecutorService threads = Executors.newFixedThreadPool(2);
    private final Jdbi jdbi;

    /** Its two connections are its own, as a pool would take them back. */
    OtherServers(String url) {
        jdbi = Jdbi.create(url);
        jdbi.getConfig(StatementExceptions.class).setMessageRendering(StatementExceptions.MessageRendering.NONE);
    }

    void start(Consumer<Notice> hearer) {
        threads.execute(() -> keepAt(this::send));
        threads.execute(() -> keepAt(db -> listen(db, hearer)));
    }

    /** Never waits. */
    void tell(Notice notice) {
        boolean unused = outbox.offer(notice);
    }

    private void keepAt(Work work) {
        try {
            while (!threads.isShutdown()) {
                try (Handle db = jdbi.open()) {
                    work.on(db);
                } catch (SQLException | JsonProcessingException | RuntimeException e) {
                    LOG.warn("Out of touch with the other servers: {}", e.getMessage());
                    Thread.sleep(RETRY.toMillis());
                }
            }
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }

    private void send(Handle db) throws InterruptedException, JsonProcessingException {
        while (true) {
            List<Notice> batch = new ArrayList<>(List.of(outbox.take()));
            outbox.drainTo(batch, 200);
            String text =
                    Body.JSON.writer().with(JsonWriteFeature.ESCAPE_NON_ASCII).writeValueAsString(batch);
            List<String> pieces = new ArrayList<>();
            for (int from = 0; from < text.length(); from += PIECE) {
                int to = Math.min(text.length(), from + PIECE);
                pieces.add(name + " " + (text.length() - to) + " " + text.substring(from, to));
            }
            db.createUpdate("SELECT pg_notify('referee', piece) FROM unnest(:pieces) AS piece")
                    .bindArray("pieces", String.class, pieces)
                    .execute();
        }
    }

    private void listen(Handle db, Consumer<Notice> hearer) throws SQLException, JsonProcessingException {
        db.execute("LISTEN referee");
        Connection connection = db.getConnection();
        StringBuilder text = new StringBuilder();
        while (!threads.isShutdown()) {
            for (PGNotification heard :
                    connection.unwrap(PGConnection.class).getNotifications((int) RETRY.toMillis())) {
                String[] senderRestAndPiece = heard.getParameter().split(" ", 3);
                if (senderRestAndPiece[0].equals(name)) {
                    continue;
                }
                text.append(senderRestAndPiece[2]);
                if (senderRestAndPiece[1].equals("0")) {
                    List.of(Body.JSON.readValue(text.toString(), Notice[].class))
                            .forEach(hearer);
                    text.setLength(0);
                }
            }
        }
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }
}
