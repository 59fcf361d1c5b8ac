package games.referee.harness.play;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import games.referee.core.Game;
import games.referee.harness.Games;
import games.referee.harness.Run;
import games.referee.json.Fingerprints;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlayTest {
    @Test
    void tellsWhatHappenedAndShowsTheBoardAfterEachChange() {
        Run run = Run.typing(" ROLL \r\n\nrol\rroll\nexit\nroll", "play", "pig", "--dice", "4,6", "--set", "goal=10");

        assertThat(run).isEqualTo(new Run(0, """
                pig, step 0
                Player 1: 0   Player 2: 0   Player 1 to move, with 0
                Player 1 rolls a 4.
                Player 1: 0   Player 2: 0   Player 1 to move, with 4
                Unknown command 'rol'. Did you mean 'roll'? Type help for the commands.
                Player 1 rolls a 6.
                Player 1 banks 10 and has 10.
                Player 1: 10   Player 2: 0
                Game over: won after 2 steps.
                Goodbye.
                """, ""));
    }

    @Test
    void jsonAnswersEachCommandWithOneLine() {
        List<JsonNode> lines = Run.typing("roll\n \nfly\nhelp\nundo\nredo\nsave\nexit", "play", "pig", "--json")
                .json();

        assertThat(lines)
                .extracting(line -> line.get("ok").asBoolean())
                .containsExactly(true, true, false, true, true, true, false, true);
        assertThat(lines)
                .allSatisfy(line ->
                        assertThat(line.fieldNames()).toIterable().contains("status", "view", "legal", "fingerprint"));
        assertThat(lines.get(1).at("/events/0/type").asText()).isIn("rolled", "busted");
        assertThat(lines.get(2).at("/rejection/code").asText()).isEqualTo("unknown-command");
        assertThat(lines.get(3).get("text").asText()).contains("save [FILE]");
        assertThat(lines.get(4).get("fingerprint")).isEqualTo(lines.get(0).get("fingerprint"));
        assertThat(lines.get(5).get("fingerprint")).isEqualTo(lines.get(1).get("fingerprint"));
    }

    @Test
    void aPickedSeedIsShownAndGivesTheSameGame() {
        Run picked = Run.typing("roll\nroll", "play", "pig", "--json");
        String seed = picked.json().get(0).get("seed").textValue();

        assertThat(Run.typing("roll\nroll", "play", "pig", "--json", "--seed", seed))
                .isEqualTo(picked);
    }

    @Test
    void jsonIsTheSameUnderATurkishLocale() {
        Object[] arguments = {"play", "ZOMBICIDE", "--seed", -1, "--set", "startedAt=0", "--json"};
        String commands = "GIVE Ana PISTOL\nHISTORY\nEXIT";
        Run usual = Run.typing(commands, arguments);
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr-TR"));
        try {
            assertThat(Run.typing(commands, arguments)).isEqualTo(usual);
        } finally {
            Locale.setDefault(before);
        }
        assertThat(usual.json()).hasSize(4).allMatch(line -> line.get("ok").asBoolean());
    }

    @ParameterizedTest
    @ValueSource(strings = {"x%s", "roll%s", "%sroll", "save %sx"})
    void aHugeLineIsRefusedAndPlayGoesOn(String form) {
        String line = form.replace("%s", " ".repeat(1_000_000));

        List<JsonNode> lines =
                Run.typing(line + "\nroll", "play", "pig", "--json").json();

        assertThat(lines.get(1).at("/rejection/code").asText()).isEqualTo("line-too-long");
        assertThat(lines).extracting(each -> each.get("step").intValue()).containsExactly(0, 0, 1);
    }

    @Test
    void aCountOfTicksIsAnsweredOnce() {
        assertThat(Run.typing("tick 30 up", "play", "tank", "--json").json())
                .extracting(line -> line.at("/view/tick").intValue())
                .containsExactly(0, 30);
    }

    @Test
    void aBotPlaysTheGameThatTheLibraryPlaysFromTheSeed() {
        Run run = Run.of("play", "pig", "--bot", "random", "--seed", 7, "--json");

        assertThat(run.last().get("status").asText()).isEqualTo("won");
        assertThat(run.last().get("command").asText()).isEqualTo("roll");
        assertThat(run.last().get("fingerprint").asText())
                .isEqualTo(endOfRandomGame(Games.named("pig").game(), 7));
    }

    private static <S, A> String endOfRandomGame(Game<?, S, A, ?> game, long seed) {
        return Fingerprints.of(
                game,
                game.start(seed).playOut(Games.bot(game, "random"), seed, 9_999).get());
    }

    @Test
    void aGamesOwnBotPlaysAPreset() {
        assertThat(Run.of("play", "galaxy", "--preset", "one-life", "--bot", "careful", "--seed", 1)
                        .out())
                .contains("Game over: won");
    }

    @Test
    void aBotStopsAtItsLimitAndQuietStepsAreLeftOut() {
        Run run = Run.of("play", "faulty", "--bot", "random", "--max-actions", 500, "--seed", 1);

        assertThat(run.exitCode()).isZero();
        assertThat(run.out()).isEqualTo("faulty, seed 1\n{\"count\":0}\n");
        assertThat(run.err()).contains("--max-actions 500");
    }

    @Test
    void aBotThatCheatsIsAGameProblem() {
        Run run = Run.of("play", "faulty", "--bot", "cheat");

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.err()).contains("'cheat' at step 1", "No cheating.");
    }

    @Test
    void historyCanBeBounded() {
        assertThat(Run.typing("count\ncount\nundo\nundo", "play", "faulty", "--history", 1, "--json")
                        .json())
                .extracting(line -> line.get("step").intValue())
                .containsExactly(0, 1, 2, 1, 1);
    }

    @Test
    void aRuleSetsTextCannotSteerTheTerminal() {
        assertThat(Run.typing("shout", "play", "faulty").out()).contains("<U+001B>[2J");
    }
}
