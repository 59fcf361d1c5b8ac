package games.referee.server;

import static games.referee.server.Running.json;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import games.referee.server.load.Client;
import games.referee.server.load.Client.Answer;
import games.referee.server.load.Client.Seat;
import games.referee.server.load.Load;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** What holds on each database. Seat 0 uses the server {@link #here}, and seat 1 {@link #there}, which may be another. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class Protocol {
    String database;
    Client here;
    Client there;

    private JsonNode make(String terms) throws Exception {
        return here.make(json(terms)).accepted();
    }

    private List<String> stored(String column, Seat seat) {
        return Jdbi.create(database)
                .withHandle(db -> db.select(
                                "SELECT " + column + " FROM moves WHERE table_id = ? ORDER BY number", seat.table())
                        .mapTo(String.class)
                        .list());
    }

    static String refusal(Answer answer) {
        return answer.status() + " " + answer.json().at("/rejection/code").asText();
    }

    @Test
    void seatsTakeTurnsAndSeeOnlyTheirOwnCards() throws Exception {
        JsonNode made = make("{'game':'leduc'}");
        Seat first = Seat.of(made, 0);
        Seat second = Seat.of(made, 1);

        assertThat(refusal(there.move(second, "bet", 0, "a"))).isEqualTo("409 not-your-turn");
        JsonNode answer = here.move(first, "bet", 0, "a").accepted();
        assertThat(answer.get("events")).hasToString(json("[{'type':'moved','seat':0,'move':'bet'}]"));
        assertThat(answer.get("step")).hasToString("1");
        assertThat(answer.at("/view/opponent").isNull()).isTrue();
        assertThat(answer.get("board").asText()).contains("Theirs: ?");
        assertThat(answer.toString()).doesNotContain("seed", "rng", "fingerprint");

        assertThat(refusal(there.move(second, "call", 0, "a"))).isEqualTo("409 stale-step");
        assertThat(there.look(second).accepted().get("legal")).hasToString(json("['call','raise','fold']"));
        assertThat(there.move(second, "fold", 1, "a").accepted().get("scores")).hasToString("[1,-1]");
        assertThat(here.look(first).accepted().get("status").asText()).isEqualTo("won");
    }

    @Test
    void aServerThatNeverSawTheTableGivesEveryRetryItsFirstAnswer() throws Exception {
        Seat seat = Seat.of(make("{'game':'pig','config':{'goal':10000},'bots':{'1':'random'}}"), 0);
        List<Answer> answers = new ArrayList<>();
        List<Long> steps = new ArrayList<>(List.of(0L));
        for (int move = 0; move < 20; move++) {
            answers.add(here.move(seat, "roll", steps.get(move), "<b>é😀 " + move));
            steps.add(answers.get(move).accepted().get("step").asLong());
        }

        try (Running fresh = new Running(database, Running.ROOMY)) {
            for (int move = 0; move < 20; move++) {
                assertThat(fresh.client.move(seat, "roll", steps.get(move), "<b>é😀 " + move))
                        .isEqualTo(answers.get(move));
            }
        }
        assertThat(stored("seed", seat)).hasSize(20).doesNotHaveDuplicates();
    }

    @Test
    void ofMovesThatRaceForAStepJustOneIsPlayed() throws Exception {
        JsonNode made = make(Load.LONG_GAME);
        List<String> winners = new ArrayList<>();
        ExecutorService threads = Executors.newFixedThreadPool(6);
        for (int step = 0; step < 30; step++) {
            int now = step;
            Seat seat = Seat.of(
                    made, here.look(Seat.of(made, 0)).accepted().get("side").asInt());
            // Three ids, each sent to both servers.
            List<Callable<Answer>> racers = new ArrayList<>();
            for (int racer = 0; racer < 6; racer++) {
                Client client = racer % 2 == 0 ? here : there;
                String id = step + "/" + racer / 2;
                racers.add(() -> client.move(seat, "roll", now, id));
            }
            List<Future<Answer>> answers = threads.invokeAll(racers);
            for (int pair = 0; pair < 3; pair++) {
                Answer answer = answers.get(2 * pair).get();
                assertThat(answers.get(2 * pair + 1).get()).isEqualTo(answer);
                if (answer.status() == 200) {
                    winners.add(step + "/" + pair);
                } else {
                    assertThat(refusal(answer)).isEqualTo("409 stale-step");
                }
            }
            assertThat(winners).hasSize(step + 1);
        }
        threads.shutdown();
        assertThat(stored("id", Seat.of(made, 0))).isEqualTo(winners);
    }

    @Test
    void onlyTheHashOfATokenIsStored() throws Exception {
        Seat seat = Seat.of(make("{'game':'kuhn'}"), 0);
        String people = Jdbi.create(database)
                .withHandle(db ->
                        db.select("SELECT * FROM people").mapToMap().list().toString());

        assertThat(people).contains(Secrets.hash(seat.token())).doesNotContain(seat.token());
        assertThat(refusal(there.look(new Seat(seat.table(), Secrets.hash(seat.token())))))
                .isEqualTo("401 bad-token");
    }

    @Test
    void aSocketGetsWhatItMissedAndThenEachUpdate() throws Exception {
        JsonNode made = make("{'game':'leduc'}");
        here.move(Seat.of(made, 0), "check", 0, "a").accepted();
        there.move(Seat.of(made, 1), "bet", 1, "a").accepted();

        try (Listener second = Listener.at(there, Seat.of(made, 1), 1)) {
            assertThat(second.next("seated").get("game").asText()).isEqualTo("leduc");
            assertThat(second.next("update").get("lines")).hasToString(json("['Player 2 bets.']"));
            here.move(Seat.of(made, 0), "raise", 2, "b").accepted();
            JsonNode update = second.next("update");
            assertThat(update.get("lines")).hasToString(json("['Player 1 raises.']"));
            assertThat(update.get("legal")).hasToString(json("['call','fold']"));
            assertThat(update.at("/view/opponent").isNull()).isTrue();
        }
    }

    @Test
    void aMoveMadeAtOnceStaysSecretOnTheOthersSocket() throws Exception {
        JsonNode made = make("{'game':'goofspiel'}");
        try (Listener second = Listener.at(there, Seat.of(made, 1), -1)) {
            JsonNode before = second.next("update");
            JsonNode own = here.move(Seat.of(made, 0), "bid 3", 0, "a").accepted();
            JsonNode after = second.next("update");

            assertThat(own.get("pending").asText()).isEqualTo("bid 3");
            assertThat(after.get("awaited")).hasToString("[1]");
            assertThat(after.get("pending").isNull()).isTrue();
            assertThat(after.get("view")).isEqualTo(before.get("view"));
            assertThat(after.get("events")).isEmpty();
        }
    }

    @Test
    void socketsKnowWhoIsThereAndPassPacketsOn() throws Exception {
        JsonNode made = make("{'game':'tank','preset':'versus'}");
        String longPacket = "move tick é😀\n".repeat(2_000);
        try (Listener first = Listener.at(here, Seat.of(made, 0), -1)) {
            first.awaitPresent("[0]");
            try (Listener second = Listener.at(there, Seat.of(made, 1), -1)) {
                first.awaitPresent("[0,1]");
                second.awaitPresent("[0,1]");
                first.send(new Fields().with("packet", longPacket));
                second.send(new Fields().with("packet", "back"));

                assertThat(second.next("packet").get("packet").asText()).isEqualTo(longPacket);
                assertThat(first.next("packet")).hasToString(json("{'seat':1,'packet':'back','type':'packet'}"));
            }
            first.awaitPresent("[0]");
        }
    }

    @Test
    void aSocketMayHaveItsSeatAlone() throws Exception {
        Seat seat = Seat.of(make("{'game':'kuhn'}"), 0);
        try (Listener old = Listener.at(here, seat, -1);
                Listener newer = new Listener(there, seat.table())) {
            old.next("update");
            newer.send(new Fields().with("token", seat.token()).with("alone", true));

            assertThat(old.next("rejection").at("/rejection/code").asText()).isEqualTo("replaced");
            assertThat(old.ended.get(30, SECONDS)).isEqualTo(1008);
            assertThat(newer.next("update").get("legal")).isNotEmpty();
        }
    }

    @Test
    void onlyIdleTablesAreDeleted() throws Exception {
        Seat idle = Seat.of(make("{'game':'kuhn'}"), 0);
        Seat busy = Seat.of(make("{'game':'kuhn'}"), 0);
        here.move(idle, "bet", 0, "a").accepted();
        here.move(busy, "bet", 0, "a").accepted();
        Jdbi.create(database).useHandle(db -> {
            db.execute("UPDATE game_tables SET made_at = 1 WHERE id IN (?, ?)", idle.table(), busy.table());
            db.execute("UPDATE moves SET made_at = 1 WHERE table_id = ?", idle.table());
        });

        try (Store store = new Store(database)) {
            assertThat(store.deleteIdle(Instant.ofEpochSecond(2))).containsExactly(idle.table());
        }
        assertThat(stored("id", idle)).isEmpty();
        assertThat(stored("id", busy)).containsExactly("a");
    }
}
