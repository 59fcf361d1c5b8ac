package games.referee.harness.play;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import games.referee.core.Game;
import games.referee.core.Match;
import games.referee.core.Reply;
import games.referee.core.Rng;
import games.referee.harness.Games;
import games.referee.harness.Run;
import games.referee.table.Table;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SeatTest {
    private static Run atSeat(int seat, String input, String game, Object... more) {
        var arguments = List.<Object>of("play", game, "--seat", seat, "--bot", "random");
        return Run.typing(input, arguments.appendAll(List.of(more)).toJavaArray());
    }

    @Test
    void nothingShownDependsOnTheOtherHand() {
        String lines = "help\nundo\nredo\ncall\n";
        assertThat(atSeat(0, lines, "kuhn", "--dice", "1,1").out())
                .isEqualTo(atSeat(0, lines, "kuhn", "--dice", "1,2").out())
                .contains("You are player 1, at seat 0.", "Your card: jack   Theirs: ?", "Your moves: check, bet.");
        assertThat(atSeat(0, lines, "kuhn", "--json", "--dice", "1,1").out())
                .isEqualTo(atSeat(0, lines, "kuhn", "--json", "--dice", "1,2").out());
    }

    @Test
    void theSeedIsToldOnlyAfterTheEnd() {
        assertThat(atSeat(1, "", "leduc", "--seed", 4711).out()).doesNotContain("4711");
        JsonNode start = atSeat(1, "", "leduc", "--seed", 4711, "--json").last();
        assertThat(start.fieldNames()).toIterable().contains("seat", "awaited").doesNotContain("seed", "fingerprint");
        assertThat(atSeat(0, "bet\n", "kuhn", "--seed", 4711).out())
                .contains("Player 2 scores")
                .endsWith("The seed was 4711.\n");
    }

    @Test
    void aSeatMakesItsOwnPartOfAMoveAndCannotTakeItBack() {
        var lines = atSeat(1, "bid 1 2\nbid 4\nundo\n", "goofspiel", "--seed", 1, "--json")
                .json();
        assertThat(lines.get(0).get("legal")).hasToString("[\"bid 1\",\"bid 2\",\"bid 3\",\"bid 4\"]");
        assertThat(lines.get(1).at("/rejection/code").asText()).isEqualTo("illegal-action");
        assertThat(lines.get(2).at("/events/0/second").asInt()).isEqualTo(4);
        assertThat(lines.get(3).at("/rejection/code").asText()).isEqualTo("undo-refused");
    }

    @Test
    void anOpenGameUndoesTheBotsMoveToo() {
        String move =
                atSeat(0, "", "tic-tac-toe", "--json").last().at("/legal/0").asText();
        assertThat(atSeat(0, move + "\nundo\n", "tic-tac-toe", "--json").json())
                .map(line -> line.get("step").asInt())
                .containsExactly(0, 2, 0);
    }

    @Test
    void savingAndLoadingChangeNothingAndSayWhatTheyGiveAway(@TempDir Path folder) {
        Path save = folder.resolve("game.json");
        Run whole = atSeat(0, "bid 1\nsave " + save + "\nbid 2\nbid 3\n", "goofspiel", "--seed", 5, "--json");
        Run resumed = atSeat(0, "bid 2\nbid 3\n", "goofspiel", "--load", save, "--json");
        assertThat(resumed.last()).isEqualTo(whole.last());
        assertThat(whole.out()).contains(Session.SAVE_TELLS_ALL);
        assertThat(resumed.err()).contains("may know its secrets");
        assertThat(Run.of("replay", save).out()).contains("Verified 1 step");
    }

    @Test
    void refusesASeatOrBotsThatTheGameLacks() {
        assertThat(atSeat(2, "", "kuhn").err()).contains("--seat must be from 0 to 1 for kuhn, but is 2.");
        assertThat(Run.of("play", "kuhn", "--seat", 0, "--bot", "mcts,random").err())
                .contains("more bots than there are other seats: 1");
    }

    @Test
    void peopleAtOneTerminalMoveInTurnAndUndoByConsent() {
        takeTurns(Games.named("goofspiel").game());
    }

    private static <S, A, E> void takeTurns(Game<?, S, A, E> game) {
        Match<S, A, E> match = Match.start(game.rules(), Rng.seeded(1));
        var seating = new Seating<>(Table.builder(game).allowUndo(), match, Option.none());
        var session = new Session<>(game, match, Option.none());
        session.sit(seating);
        assertThat(session.respond("bid 3").text()).isEmpty();
        seating.moveTo(seating.nextSeat());
        assertThat(session.seat()).containsExactly(1);
        assertThat(seating.news(Reply.Kind.PLAYED).text()).isEmpty();
        assertThat(session.respond("bid 1").text()).startsWith("The bids are 3 and 1.");
        assertThat(session.respond("undo").text()).isEqualTo("Player 1 does not allow the undo.");
        seating.askingForUndo(other -> other == 0);
        assertThat(session.respond("undo").text()).isEqualTo("Moves were taken back.");
        assertThat(session.match().state()).isEqualTo(match.state());
    }

    @Test
    void botsGoAlongWithTheEndOfARound() {
        var lines = atSeat(1, "end-round\n", "zombicide", "--set", "survivors=Ana,Bo,Cy", "--seed", 1, "--json")
                .json();
        assertThat(lines).map(line -> line.at("/view/round").asInt()).containsExactly(1, 2);
    }
}
