package games.referee.harness;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.vavr.collection.Vector;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class SetupTest {
    @TempDir
    Path folder;

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    @Test
    void theGamesOfASweepReadEachFileOnceAsAPipeRequires() throws IOException {
        Path config = file("c.json", "{\"sightRadius\": 3}");
        Path level = file("cave.txt", "#####\n#@ r#\n#####\n");
        var games = CommandLine.populateCommand(
                        new Setup(), "dungeon", "--config", config.toString(), "--level", level.toString())
                .games(Io.of(
                        InputStream.nullInputStream(),
                        OutputStream.nullOutputStream(),
                        OutputStream.nullOutputStream()));

        Object first = games.apply(Vector.of("player.hp=10")).config();
        Files.delete(config);
        Files.delete(level);

        assertThat(games.apply(Vector.of("player.hp=20")).config()).isNotEqualTo(first);
        assertThat(games.apply(Vector.of("player.hp=10")).config()).isEqualTo(first);
    }

    @Test
    void settingsLieOverTheFileAndTheFileOverThePreset() throws IOException {
        Path config = file("c.json", "{\"survivors\": [\"Bo\"], \"startedAt\": \"5\"}");

        JsonNode chosen = Run.parse(
                Run.of("config", "zombicide", "--set", "survivors=João", "--config", config, "--preset", "KATA")
                        .out());

        assertThat(chosen)
                .isEqualTo(Run.parse(
                        Run.of("config", "zombicide", "--preset", "kata", "--set", "survivors=João", "startedAt=5")
                                .out()))
                .isNotEqualTo(Run.parse(Run.of("config", "zombicide", "--set", "survivors=João", "startedAt=5")
                        .out()));
        assertThat(chosen.at("/survivors/0").asText()).isEqualTo("João");
    }

    @ParameterizedTest
    @CsvSource({
        "galaxy, --preset=one-life",
        "dungeon, --set=player.hp=7",
        "pig, --set=goal=7",
        "tank, --preset=survival",
        "zombicide, --preset=streets"
    })
    void aPrintedConfigReadsBack(String game, String change) throws IOException {
        String printed = Run.of("config", game, change).out();

        assertThat(printed).isNotEqualTo(Run.of("config", game).out());
        assertThat(Run.of("config", game, "--config", file("c.json", printed))).isEqualTo(new Run(0, printed, ""));
    }

    @Test
    void aBadConfigFileIsAFileProblem() throws IOException {
        Run run = Run.of("play", "pig", "--config", file("c.json", "{\"goal\": 0}"));

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.err()).contains("c.json", "goal");
    }

    @Test
    void levelsArePlayedInTheirOrder() throws IOException {
        Run run = Run.typing(
                "right", "play", "dungeon", "--level", file("1", "#@>#"), "--level", file("2", "#..<>#"), "--json");

        assertThat(run.last().at("/view/floor").asInt()).isEqualTo(2);
        assertThat(run.last().at("/view/player/x").asInt()).isEqualTo(3);
    }

    @Test
    void checkLevelGivesTheCounts() throws IOException {
        Path level = file("level.txt", "My cave\n#####\n#&r¥#\n#####\n");

        Run json = Run.of("check-level", "dungeon", level, "--legend", "@=wall,&=player", "--ignore-unknown", "--json");
        Run text = Run.of("check-level", "dungeon", level, "--legend", "&=player", "--legend", "¥=snake");

        assertThat(json.last().get("ok").asBoolean()).isTrue();
        assertThat(json.last().get("walls").intValue()).isEqualTo(12);
        assertThat(json.last().get("player")).hasToString("{\"x\":1,\"y\":1}");
        assertThat(json.last().get("warnings")).hasSize(2);
        assertThat(json.last().at("/enemies/rat").intValue()).isEqualTo(1);
        assertThat(text.out()).contains("level.txt: ok", "rat 1, snake 1", "x 1, y 1");
        assertThat(text.err()).contains("Warning", "line 1");
    }

    @Test
    void checkLevelTakesAWholeDungeon() throws IOException {
        Run run = Run.of("check-level", "dungeon", file("1", "#@>#"), file("2", "#..<>#"), "--json");

        assertThat(run.last().at("/levels/1/width").intValue()).isEqualTo(6);
    }

    @Test
    void checkLevelGivesEveryProblemWithItsPlace() throws IOException {
        Run run = Run.of("check-level", "dungeon", file("level.txt", "#####\n#@G?#\n"), "--json");

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.last().get("ok").asBoolean()).isFalse();
        assertThat(run.last().get("problems").findValuesAsText("column")).containsExactly("3", "4");
        assertThat(run.err()).contains("level.txt, line 2, column 3", "'G'");
    }

    @Test
    void aSweepGivesEachWarningOnce() throws IOException {
        Path level = file("cave.txt", "My cave\n#####\n#@ r#\n#####\n");
        String once = Run.of("check-level", "dungeon", level).err();

        Run run =
                Run.of("simulate", "dungeon", "--level", level, "--bot=random", "--games=1", "--sweep=player.hp=1,2,3");

        assertThat(once).startsWith("Warning: ");
        assertThat(run.err()).isEqualTo(once);
    }

    @ParameterizedTest
    @CsvSource({"dungeon, #@¥r#", "tank, ..¥.."})
    void onlyAnUnknownGlyphBringsTheHintAboutFlags(String game, String row) throws IOException {
        Path level = file("level.txt", (row + "\n").repeat(5));

        assertThat(Run.of("check-level", game, level).err()).contains("--legend 'GLYPH=NAME'", "--ignore-unknown");
        assertThat(Run.of("play", game, "--level", level).err()).contains("--legend 'GLYPH=NAME'");
        assertThat(Run.of("check-level", game, file("empty.txt", "")).err())
                .contains("empty.txt")
                .doesNotContain("--legend");
    }

    @Test
    void aLevelThatCannotBeReadIsNamed() {
        assertThat(Run.of("check-level", "tank", folder.resolve("gone")))
                .isEqualTo(new Run(1, "", folder.resolve("gone") + ": cannot be read: no such file or folder\n"));
        assertThat(Run.of("play", "tank", "--level", folder).err()).contains("is a folder");
    }
}
