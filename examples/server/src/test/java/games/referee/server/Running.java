package games.referee.server;

import games.referee.core.RuleSet;
import games.referee.server.load.Client;
import io.vavr.control.Option;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;

/** A server in the test's own JVM, on a free loopback port. */
final class Running implements AutoCloseable {
    /** The beat is too slow to make up for a lost notice within a test. */
    static final Limits ROOMY = new Limits(1_000, 100_000, Duration.ofDays(1), Duration.ofMinutes(5));

    final Client client;
    private final TableServer server;

    Running(String database, Limits limits) {
        server = new TableServer(RuleSet.discover(), database, limits, Option.none());
        client = new Client(URI.create(server.listen("127.0.0.1", 0)));
    }

    static String sqliteIn(Path folder) {
        return Store.SQLITE + folder.resolve("tables.db");
    }

    /** JSON, written with single quotes. */
    static String json(String text) {
        return text.replace('\'', '"');
    }

    @Override
    public void close() {
        server.close();
    }
}
