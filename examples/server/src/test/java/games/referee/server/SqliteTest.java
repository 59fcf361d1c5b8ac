package games.referee.server;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;

/** One server, on a file. */
class SqliteTest extends Protocol {
    private Running server;

    @BeforeAll
    void start(@TempDir Path folder) {
        database = Running.sqliteIn(folder);
        server = new Running(database, Running.ROOMY);
        here = server.client;
        there = server.client;
    }

    @AfterAll
    void stop() {
        server.close();
    }
}
