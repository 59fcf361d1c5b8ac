package games.referee.harness.play;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import games.referee.harness.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReplayTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"galaxy, --save", "dungeon, --save", "pig, --record", "tank, --record", "zombicide, --save"})
    void aReplayShowsTheEventsThatThePlayerSaw(String game, String flag) {
        Path file = folder.resolve("game.json");
        Run played = Run.of("play", game, "--seed", 2, "--bot", "random", "--max-actions", 20, flag, file, "--json");

        Run replayed = Run.of("replay", file, "--json");

        JsonNode verdict = replayed.last();
        assertThat(verdict.get("ok").asBoolean()).isTrue();
        assertThat(verdict.get("steps")).isEqualTo(played.last().get("step"));
        assertThat(verdict.get("fingerprint")).isEqualTo(played.last().get("fingerprint"));
        assertThat(replayed.json().stream().filter(line -> line.has("events")).map(line -> line.get("events")))
                .containsExactlyElementsOf(
                        played.json().stream().map(line -> line.get("events")).toList());
    }

    @Test
    void narratesAndGivesItsVerdict() {
        Path file = folder.resolve("game.json");
        Run.typing("roll\nhold", "play", "pig", "--dice", "highest", "--record", file);

        assertThat(Run.of("replay", file).out())
                .containsSubsequence("1  roll", "rolls a 6", "2  hold", "banks 6", "Verified 2 steps");
    }

    @Test
    void aMismatchNamesItsStep() throws IOException {
        Path file = folder.resolve("game.json");
        Run.typing("roll\nhold\nroll", "play", "pig", "--dice", "highest", "--record", file);
        Files.writeString(file, Files.readString(file).replace("\"hold\"", "\"roll\""));

        Run run = Run.of("replay", file, "--json");

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.last().get("ok").asBoolean()).isFalse();
        assertThat(run.last().at("/problem/step").intValue()).isEqualTo(2);
        assertThat(run.err()).contains("step 2", "'roll'").hasLineCount(1);
    }

    @Test
    void aSaveWithNoHistoryHasNothingToReplay() {
        Path file = folder.resolve("game.json");
        Run.typing("roll", "play", "pig", "--history", 0, "--save", file);

        Run run = Run.of("replay", file);

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.err()).contains("no history");
    }
}
