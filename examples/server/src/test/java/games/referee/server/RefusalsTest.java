package games.referee.server;

import static games.referee.server.Protocol.refusal;
import static games.referee.server.Running.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import games.referee.core.RuleSet;
import games.referee.json.Configs;
import games.referee.server.load.Client;
import games.referee.server.load.Client.Answer;
import games.referee.server.load.Client.Seat;
import io.vavr.collection.TreeMap;
import io.vavr.control.Option;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Path;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the server takes, and how it says no. */
class RefusalsTest {
    private static String database;
    private static Running server;
    private static Client client;

    @BeforeAll
    static void start(@TempDir Path folder) {
        database = Running.sqliteIn(folder);
        server = new Running(database, Running.ROOMY);
        client = server.client;
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    private static Seat seatAt(String terms) throws Exception {
        return Seat.of(client.make(json(terms)).accepted(), 0);
    }

    @Test
    void everyListedGameCanBePlayed() throws Exception {
        JsonNode games = client.send(client.request("games")).accepted().get("games");
        assertThat(games.findValuesAsText("game"))
                .containsExactlyElementsOf(RuleSet.discover().map(RuleSet::id))
                .contains("zombicide", "leduc", "pig");
        for (String game : games.findValuesAsText("game")) {
            // With a config, it is also held to the limits on cost.
            JsonNode made =
                    client.make(json("{'game':'" + game + "','config':{}}")).accepted();
            Seat seat = Seat.of(
                    made,
                    client.look(Seat.of(made, 0)).accepted().at("/awaited/0").asInt());
            String command = client.look(seat).accepted().at("/legal/0").asText();
            assertThat(client.move(seat, command, 0, "a").status()).as(game).isEqualTo(200);
        }
    }

    @Test
    void everyPresetIsPlayedAsItIs() {
        for (RuleSet<?, ?, ?, ?> ruleSet : RuleSet.discover()) {
            ruleSet.presets().forEach((name, config) -> {
                Terms terms = Terms.of(ruleSet, Option.some(name), "{}", TreeMap.empty(), false);
                assertThat(Configs.write(terms.start(ruleSet).game().config())).isEqualTo(Configs.write(config));
            });
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                                              | 400 bad-request     | Send a JSON object
            {'game':'pig'                                   | 400 bad-request     | line 1, column 14
            {'game':'pig','game':'kuhn'}                    | 400 bad-request     | Duplicate
            {}                                              | 400 bad-request     | game is missing
            {'game':'pig','seed':1}                         | 400 bad-request     | no field 'seed'
            {'game':'ledcu'}                                | 422 unknown-game    | Did you mean 'leduc'
            {'game':'Pig.java'}                             | 422 unknown-game    | Choose from
            {'game':'tank','preset':'duel'}                 | 422 unknown-preset  | versus
            {'game':'pig','config':{'goal':0}}              | 422 bad-config      | goal
            {'game':'pig','config':[]}                      | 400 bad-request     | config must be an object
            {'game':'pig','bots':{'2':'random'}}            | 400 bad-request     | last seat is 1
            {'game':'pig','bots':{'-1':'random'}}           | 400 bad-request     | from seats to names
            {'game':'pig','bots':{'1':'nobody'}}            | 422 unknown-bot     | random
            {'game':'pig','bots':{'0':'mcts','1':'random'}} | 400 bad-request     | a seat for a person
            {'game':'pig','bots':{'1':'mcts:9000000'}}      | 422 too-costly      | at most 20000
            """)
    void badTermsAreRefusedWithTheCause(String terms, String expected, String cause) throws Exception {
        Answer answer = client.make(json(terms));

        assertThat(refusal(answer)).isEqualTo(expected);
        assertThat(answer.json().at("/rejection/message").asText()).contains(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'command':'quit','step':'0','id':'a'}       | 400 bad-request
            {'command':'quit','step':0.5,'id':'a'}       | 400 bad-request
            {'command':'quit','step':0}                  | 400 bad-request
            {'command':'quit','step':0,'id':'\\u0000'}   | 400 bad-request
            {'command':'quit','step':0,'id':'\\ud800'}   | 400 bad-request
            {'command':'quit','step':-1,'id':'a'}        | 409 stale-step
            {'command':'undo','step':0,'id':7}           | 422 undo-off
            {'command':'dance','step':0,'id':'a'}        | 422 unknown-command
            """)
    void aBadMovePlaysNothing(String move, String expected) throws Exception {
        Seat seat = seatAt("{'game':'tank'}");

        assertThat(refusal(client.send(client.request(seat, "/moves").POST(BodyPublishers.ofString(json(move))))))
                .isEqualTo(expected);
        assertThat(client.look(seat).accepted().get("step").asInt()).isZero();
    }

    @Test
    void aTokenOpensOneTableOnly() throws Exception {
        Seat seat = seatAt("{'game':'kuhn'}");
        Seat other = new Seat(seatAt("{'game':'kuhn'}").table(), seat.token());

        assertThat(refusal(client.look(other))).isEqualTo("401 bad-token");
        assertThat(refusal(client.move(other, "bet", 0, "a"))).isEqualTo("401 bad-token");
        assertThat(refusal(client.send(client.request("tables/" + seat.table()))))
                .isEqualTo("401 bad-token");
        assertThat(refusal(client.look(new Seat("abc", seat.token())))).isEqualTo("404 no-such-table");
        assertThat(refusal(client.send(client.request("nowhere")))).isEqualTo("404 no-such-route");
        try (Listener socket = Listener.at(client, other, -1)) {
            assertThat(socket.next(any -> true).at("/rejection/code").asText()).isEqualTo("bad-token");
        }
    }

    @Test
    void aBotsSeatHasNoToken() throws Exception {
        JsonNode made =
                client.make(json("{'game':'leduc','bots':{'0':'random'}}")).accepted();

        assertThat(made.at("/seats/0")).hasToString(json("{'seat':0,'token':null,'bot':'random'}"));
        assertThat(client.look(Seat.of(made, 1)).accepted().get("step").asInt()).isEqualTo(1);
    }

    @Test
    void undoNeedsConsent() throws Exception {
        JsonNode made = client.make(json("{'game':'tic-tac-toe','undo':true}")).accepted();
        JsonNode start = client.look(Seat.of(made, 0)).accepted();
        client.move(Seat.of(made, 0), start.at("/legal/0").asText(), 0, "a").accepted();

        assertThat(client.move(Seat.of(made, 0), "undo", 1, "b").accepted().get("wantUndo"))
                .hasToString("[0]");
        JsonNode undone = client.move(Seat.of(made, 1), "allow-undo", 1, "a").accepted();
        assertThat(undone.get("undone").asBoolean()).isTrue();
        assertThat(undone.get("view")).isEqualTo(start.get("view"));
    }

    @Test
    void aTableFromOtherRulesIsNotPlayedByGuess() throws Exception {
        Seat seat = seatAt("{'game':'kuhn'}");
        Jdbi.create(database)
                .useHandle(db -> db.execute("UPDATE game_tables SET revision = 99 WHERE id = ?", seat.table()));

        assertThat(refusal(client.look(seat))).isEqualTo("410 cannot-replay");
    }
}
