package games.referee.server;

import static games.referee.server.Protocol.refusal;
import static games.referee.server.Running.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import games.referee.core.RuleSet;
import games.referee.server.load.Client;
import games.referee.server.load.Client.Seat;
import games.referee.tabletop.Kuhn;
import io.vavr.collection.List;
import io.vavr.collection.TreeMap;
import io.vavr.control.Option;
import java.io.ByteArrayInputStream;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LimitsTest {
    private static final String KUHN = json("{'game':'kuhn'}");

    @TempDir
    Path folder;

    private Running server;

    private Client start(Limits limits) {
        server = new Running(Running.sqliteIn(folder), limits);
        return server.client;
    }

    @AfterEach
    void stop() {
        Option.of(server).forEach(Running::close);
    }

    @Test
    void aBodyHasASizeWhetherOrNotItIsDeclared() throws Exception {
        Client client = start(Running.ROOMY);
        String largest = KUHN + " ".repeat(Limits.BODY_BYTES - KUHN.length());
        var chunked = BodyPublishers.ofInputStream(() -> new ByteArrayInputStream((largest + " ").getBytes(UTF_8)));

        assertThat(client.make(largest).status()).isEqualTo(201);
        assertThat(refusal(client.make(largest + " "))).isEqualTo("413 too-large");
        assertThat(refusal(client.send(client.request("tables").POST(chunked)))).isEqualTo("413 too-large");
    }

    @Test
    void aFullServerPlaysItsTablesOn() throws Exception {
        Client client = start(new Limits(1, 100, Duration.ofDays(1), Duration.ofMinutes(1)));
        Seat seat = Seat.of(client.make(KUHN).accepted(), 0);

        assertThat(refusal(client.make(KUHN))).isEqualTo("429 too-many-tables");
        assertThat(client.move(seat, "bet", 0, "a").status()).isEqualTo(200);
    }

    @Test
    void requestsHaveARate() throws Exception {
        Client client = start(new Limits(10, 1, Duration.ofDays(1), Duration.ofMinutes(1)));
        Seat seat = Seat.of(client.make(KUHN).accepted(), 0);
        var answers = new ArrayList<String>();
        for (int request = 0; request < 40; request++) {
            answers.add(refusal(client.look(seat)));
        }

        assertThat(answers.subList(0, 9)).containsOnly("200 ");
        assertThat(answers).contains("429 too-fast");
    }

    @Test
    void aConfigHasACost() throws Exception {
        Client client = start(Running.ROOMY);
        String survivors = List.range(0, 17).map(each -> "'S" + each + "'").mkString(",");
        String field = "'preset':'random','config':{'generator':{'width':200,'height':200}}";

        assertThat(client.make(json("{'game':'zombicide','config':{'survivors':[" + survivors + "]}}"))
                        .json()
                        .toString())
                .contains("too-costly", "at most 16 seats");
        assertThat(refusal(client.make(json("{'game':'tank'," + field + "}")))).isEqualTo("422 too-costly");
    }

    @Test
    void aConfigThatNeverFinishesIsRefusedAllTheSame() throws Exception {
        AtomicBoolean isLetGo = new AtomicBoolean();
        RuleSet<?, ?, ?, ?> endless = RuleSet.builder(
                        "endless", new Kuhn(), new Kuhn().ruleSet().notation())
                .seats(rules -> {
                    while (!isLetGo.get()) {
                        Thread.onSpinWait();
                    }
                    return 2;
                })
                .build();
        Terms terms = Terms.of(endless, Option.none(), "{}", TreeMap.empty(), false);
        try {
            assertThatThrownBy(() -> new Trials().require(terms, endless)).hasMessageContaining("takes over 1000 ms");
        } finally {
            isLetGo.set(true);
        }
    }

    @Test
    void bodiesThatNeverEndHoldNobodyUp() throws Exception {
        Client client = start(Running.ROOMY);
        var stalled = new ArrayList<java.net.Socket>();
        try {
            // More than the server has threads.
            for (int each = 0; each < 300; each++) {
                stalled.add(
                        new java.net.Socket(client.url().getHost(), client.url().getPort()));
                stalled.get(each)
                        .getOutputStream()
                        .write("POST /tables HTTP/1.1\r\nHost: here\r\nContent-Length: 99\r\n\r\n{".getBytes(UTF_8));
            }
            var request = client.request("tables").timeout(Duration.ofSeconds(15));
            assertThat(client.send(request.POST(BodyPublishers.ofString(KUHN))).status())
                    .isEqualTo(201);
        } finally {
            for (var socket : stalled) {
                socket.close();
            }
        }
    }

    @Test
    void aSocketThatDoesNotReadIsCutOffAndHoldsNobodyUp() throws Exception {
        Client client = start(Running.ROOMY);
        JsonNode made = client.make(KUHN).accepted();
        try (Listener quick = Listener.at(client, Seat.of(made, 0), -1);
                Listener slow = Listener.at(client, Seat.of(made, 1), -1)) {
            quick.awaitPresent("[0,1]");
            slow.stopReading();
            for (int packet = 0; packet < 400; packet++) {
                quick.send(new Fields().with("packet", "x".repeat(60_000)));
            }
            quick.awaitPresent("[0]");

            client.move(Seat.of(made, 0), "bet", 0, "a").accepted();
            quick.next(message -> message.path("step").asInt() == 1);
        }
    }

    @Test
    void silentSocketsAreFoundOut() throws Exception {
        Client client = start(new Limits(10, 100, Duration.ofDays(1), Duration.ofMillis(700)));
        JsonNode made = client.make(KUHN).accepted();
        try (Listener alive = Listener.at(client, Seat.of(made, 0), -1);
                Listener dead = Listener.at(client, Seat.of(made, 1), -1);
                Listener tokenless = new Listener(client, made.get("table").asText())) {
            alive.awaitPresent("[0,1]");
            dead.stopReading();

            alive.awaitPresent("[0]");
            assertThat(tokenless.ended.get(30, SECONDS)).isNotNull();
            assertThat(alive.ended).isNotDone();
        }
    }

    @Test
    void aSeatsOldestSocketMakesWay() throws Exception {
        Client client = start(Running.ROOMY);
        Seat seat = Seat.of(client.make(KUHN).accepted(), 0);
        var sockets = new ArrayList<Listener>();
        for (int each = 0; each <= Limits.SOCKETS_A_SEAT; each++) {
            sockets.add(Listener.at(client, seat, -1));
            sockets.get(each).next("update");
        }

        assertThat(sockets.get(0).next("rejection").toString()).contains("replaced");
        assertThat(sockets.get(1).ended).isNotDone();
        sockets.forEach(Listener::close);
    }
}
