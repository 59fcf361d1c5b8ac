package games.referee.harness.lab;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import games.referee.harness.Run;
import games.referee.json.Json;
import games.referee.lab.Bots;
import games.referee.lab.Simulation;
import games.referee.lab.Summary;
import games.referee.lab.SummaryData;
import games.referee.tabletop.Ferry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SimulateCommandTest {
    private static Run run(String command) {
        return Run.of((Object[]) command.split(" "));
    }

    @Test
    void givesTheSameNumbersOnAnyNumberOfThreads() {
        String command = "simulate pig --bot hold-at-20 --games 400 --max-actions 90 --seed 1 --json --threads ";
        JsonNode one = run(command + 1).last();
        int won = one.get("won").intValue();

        assertThat(run(command + 3).last()).isEqualTo(one);
        assertThat(one.get("games").intValue()).isEqualTo(400);
        assertThat(one.get("unfinished").intValue())
                .isPositive()
                .isEqualTo(400 - won - one.get("lost").intValue());
        assertThat(one.get("winRate").doubleValue())
                .isEqualTo(won / 400.0)
                .isStrictlyBetween(
                        one.at("/interval/0").doubleValue(),
                        one.at("/interval/1").doubleValue());
        assertThat(one.get("meanActions").doubleValue()).isBetween(70.0, 90.0);
        assertThat(one.at("/events/busted").intValue()).isPositive();
    }

    @Test
    void theCommandThatItPrintsPlaysANotableGameAgain() {
        String command = "simulate pig --set goal=30 --bot mcts:50,random --games 20 --seed 5";
        JsonNode longestWin = run(command + " --json").last().at("/notable/1");
        String watch = run(command).out().replaceAll("(?s).*To watch one: examples/run (.*)SEED\n", "$1");
        JsonNode end =
                run(watch + longestWin.get("seed").textValue() + " --json").last();

        assertThat(end.get("step")).isEqualTo(longestWin.get("actions"));
        assertThat(end.get("status").textValue()).isEqualTo("won");
        assertThat(end.get("side").intValue()).isZero();
    }

    @Test
    void rotatedBotsAreReportedBySeatAndByBot(@TempDir Path folder) throws IOException {
        String command = "simulate ferry --set seats=3 --set hand=3 --bot mcts:60,random --rotate --games 30 --seed 1";
        JsonNode json = run(command + " --json").last();
        Run text = run(command + " --report " + folder.resolve("ferry.html"));

        for (String rows : List.of("seats", "bots")) {
            assertThat(json.get(rows).findValues("wins").stream()
                            .mapToInt(JsonNode::intValue)
                            .sum())
                    .isEqualTo(30 - json.get("drawn").intValue());
        }
        assertThat(json.at("/seats/0/wins")).isEqualTo(json.get("won"));
        assertThat(json.get("bots").findValuesAsText("bot")).containsExactly("mcts:60", "random", "random");
        String score = Numbers.decimal(json.at("/bots/0/meanScore").doubleValue(), 2);
        assertThat(text.out()).containsPattern("0 mcts:60 .* " + score + " ").doesNotContain("sees the whole state");
        assertThat(Files.readString(folder.resolve("ferry.html"))).contains("<h2>Seats</h2>", "<td>" + score + "</td>");

        String watch = text.out().replaceAll("(?s).*To watch one: examples/run (.*)SEED\n", "$1");
        for (JsonNode notable : json.get("notable")) {
            String again = watch.replace("BOTS", notable.get("bot").textValue())
                    + notable.get("seed").textValue();
            assertThat(run(again + " --json").last().get("step")).isEqualTo(notable.get("actions"));
        }
    }

    @Test
    void saysSoWhereTheSearchSeesWhatIsHidden() {
        String command = "simulate dungeon --games 1 --max-actions 2 --bot ";
        assertThat(run(command + "mcts:5").out()).contains("mcts sees the whole state");
        assertThat(run(command + "mcts:5 --json").last().get("seesAll").booleanValue())
                .isTrue();
        assertThat(run(command + "random").out()).doesNotContain("sees the whole state");
    }

    @Test
    void aSummaryComesBackWholeFromJson() throws IOException {
        var game = new Ferry().ruleSet().game();
        Summary summary = Simulation.of(game, Bots.random(game.rules()))
                .withSeed(Long.MIN_VALUE)
                .run(5, 20)
                .get();
        assertThat(Summary.of(JsonMapper.builder()
                        .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
                        .build()
                        .readValue(Json.write(summary.data()), SummaryData.class)))
                .isEqualTo(summary);
    }

    @Test
    void aGamesOwnBotInEachSeatPlaysAsWellAsOneForAll() {
        String command = "simulate zombicide --set survivors=Ana,Bo --set winXp=8 --games 12 --seed 1 --json --bot ";
        int together = run(command + "fighter").last().get("won").intValue();
        assertThat(run(command + "fighter,fighter").last().get("won").intValue())
                .isPositive()
                .isGreaterThanOrEqualTo(together - 1);
    }

    @Test
    void aSweepGivesWhatEachValueGivesAlone() {
        String command = "simulate pig --bot random --games 100 --seed 1 --json ";
        var lines = run(command + "--sweep goal=5,20").json();

        assertThat(lines).hasSize(2);
        assertThat(lines.get(1).get("events"))
                .isEqualTo(run(command + "--set goal=20").last().get("events"));
        assertThat(lines.get(0).get("events")).isNotEqualTo(lines.get(1).get("events"));
    }

    @Test
    void writesAPageInWhichUsersTextStaysText(@TempDir Path folder) throws IOException {
        Path page = folder.resolve("report.html");
        Run run = Run.of(
                "simulate",
                "zombicide",
                "--bot",
                "random",
                "--games",
                5,
                "--max-actions",
                20,
                "--report",
                page,
                "--sweep",
                "survivors=[\"<script>\",\"A&B\"],[\"{}\"]");

        assertThat(run.exitCode()).as(run.err()).isZero();
        assertThat(Files.readString(page))
                .contains(
                        "<h3>survivors=[&quot;&lt;script&gt;&quot;,&quot;A&amp;B&quot;]",
                        "<h3>survivors=[&quot;{}&quot;]",
                        "class=\"histogram\"")
                .doesNotContain("<script", "src=", "href=", "url(", "NaN");
    }

    @Test
    void thePageDrawsTheFiguresThatTheJsonGives(@TempDir Path folder) throws IOException {
        Path page = folder.resolve("report.html");
        Run run = Run.of(
                "simulate",
                "pig",
                "--bot=random",
                "--games=100",
                "--set=goal=10",
                "--seed=1",
                "--json",
                "--report",
                page);
        int won = run.last().get("won").intValue();

        assertThat(won).isNotEqualTo(50);
        assertThat(Files.readString(page))
                .contains("<small>Win rate</small><b>" + won + ".0%</b>")
                .contains("class=\"won\" style=\"width:" + won + ".00%\"")
                .contains("<code>" + run.last().at("/notable/0/seed").textValue() + "</code>");
        assertThat(run.err()).as("no progress bar off a terminal").isEqualTo("Wrote " + page + ".\n");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--bot random --games 0 | 2 | --games must be from 1",
                "--bot random --games 1 --threads 0 | 2 | --threads must be from 1",
                "--bot randon --games 1 | 2 | Did you mean 'random'?",
                "--bot random --rotate --games 1 | 2 | --rotate needs several bots",
                "--bot random,random,mcts --games 1 | 2 | names 3 bots, but pig has 2 seats",
                "--bot mcts:0 --games 1 | 2 | The budget of mcts",
                "--bot random --games 1 --dice highest | 2 | --dice",
                "--bot random --games 1 --sweep goal | 2 | is not a key and its values",
                "--bot random --games 999999999999 --sweep goal=10,0 | 2 | goal",
                "--bot random --games 999999999999 --report no-such-folder/a.html | 1 | no-such-folder/a.html"
            })
    void refusesBadFlagsBeforeAnyWork(String flags, int exitCode, String message) {
        Run run = run("simulate pig " + flags);

        assertThat(run.exitCode()).isEqualTo(exitCode);
        assertThat(run.err()).contains(message);
        assertThat(run.out()).isEmpty();
    }
}
