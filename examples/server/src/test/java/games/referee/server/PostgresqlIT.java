package games.referee.server;

import static games.referee.server.Running.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import games.referee.server.load.Client.Seat;
import games.referee.server.load.Kills;
import games.referee.server.load.Load;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Two servers, on the throw-away database that {@code .ci/check-server} starts. */
@Timeout(120)
class PostgresqlIT extends Protocol {
    private Running first;
    private Running second;

    /** They start together, so they race for the migrations too. */
    @BeforeAll
    void start() {
        database = System.getProperty("referee.postgresql");
        assertThat(database)
                .as("-Dreferee.postgresql, which .ci/check-server sets")
                .startsWith(Store.POSTGRESQL);
        var other = CompletableFuture.supplyAsync(() -> new Running(database, Running.ROOMY));
        first = new Running(database, Running.ROOMY);
        second = other.join();
        here = first.client;
        there = second.client;
    }

    @AfterAll
    void stop() {
        first.close();
        second.close();
    }

    @Test
    void aSocketHearsOfAMoveWhoseNoticeWasLost() throws Exception {
        JsonNode made = here.make(json("{'game':'kuhn'}")).accepted();
        try (Running beating =
                        new Running(database, new Limits(1_000, 1_000, Duration.ofDays(1), Duration.ofSeconds(2)));
                Listener socket = Listener.at(beating.client, Seat.of(made, 1), -1)) {
            socket.next("update");
            // As a server would that was killed just after its commit.
            try (Store store = new Store(database)) {
                store.append(made.get("table").asText(), 1, new Store.Move(0, "bet", 0, "a", 7));
            }
            assertThat(socket.next("update").get("step").asInt()).isEqualTo(1);
        }
    }

    @Test
    void serversFindEachOtherAgainWhenTheDatabaseDropsThem() throws Exception {
        JsonNode made = here.make(json("{'game':'kuhn'}")).accepted();
        try (Listener sender = Listener.at(here, Seat.of(made, 0), -1);
                Listener hearer = Listener.at(there, Seat.of(made, 1), -1)) {
            hearer.awaitPresent("[0,1]");
            var dropped = Jdbi.create(database)
                    .withHandle(db -> db.select("SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
                                    + " WHERE datname = current_database() AND query = 'LISTEN referee'")
                            .mapTo(Boolean.class)
                            .list());
            assertThat(dropped).hasSizeGreaterThanOrEqualTo(2);
            while (listeners() < 2) {
                Thread.sleep(50);
            }
            sender.send(new Fields().with("packet", "again"));
            assertThat(hearer.next("packet").get("packet").asText()).isEqualTo("again");
        }
    }

    private int listeners() {
        return Jdbi.create(database)
                .withHandle(db -> db.select("SELECT count(*) FROM pg_stat_activity"
                                + " WHERE state = 'idle' AND query = 'LISTEN referee'")
                        .mapTo(Integer.class)
                        .one());
    }

    @Test
    void killsLoseNothing() throws Exception {
        assertThat(Kills.run(database, Load.LONG_GAME, 20, 8, 2).answered()).isGreaterThanOrEqualTo(200);
    }
}
