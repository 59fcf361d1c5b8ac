package games.referee.harness.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import games.referee.core.Game;
import games.referee.core.RuleSet;
import games.referee.harness.Harness;
import games.referee.harness.Io;
import games.referee.harness.Run;
import io.vavr.control.Option;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

class SavingTest {
    @TempDir
    Path folder;

    private Path save;

    @BeforeEach
    void nameTheSave() {
        save = folder.resolve("my game.json");
    }

    private JsonNode loaded(String game) {
        return Run.of("play", game, "--load", save, "--json").last();
    }

    @Test
    void oneCommandAtATimeIsTheSameGame() {
        Run.of("play", "pig", "--seed", 5, "--save", save);
        for (String command : new String[] {"roll", "roll", "undo", "redo", "hold"}) {
            Run.typing(command, "play", "pig", "--load", save, "--save", save);
        }

        JsonNode unbroken = Run.typing("roll\nroll\nhold", "play", "pig", "--seed", 5, "--json")
                .last();
        assertThat(loaded("pig").get("fingerprint")).isEqualTo(unbroken.get("fingerprint"));
    }

    @Test
    void aBotGoesOnWithTheSeedThatItBeganWith() {
        Run.of("play", "pig", "--seed", 5, "--bot", "random", "--max-actions", 9, "--save", save);

        assertThat(Run.of("play", "pig", "--load", save, "--bot", "random", "--json")
                        .last())
                .isEqualTo(Run.of("play", "pig", "--seed", 5, "--bot", "random", "--json")
                        .last());
    }

    @ParameterizedTest
    @ValueSource(strings = {"save %s", "  SAVE   \"%s\" "})
    void saveTakesANameWithSpacesAndRemembersIt(String form) {
        Run.typing(form.replace("%s", save.toString()) + "\ncount\nsave\ncount", "play", "faulty");

        assertThat(loaded("faulty").get("step").intValue()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            faulty | count | throw   | 3   | Stopped by a bug in FaultyProvider.java, line
            faulty | count | exhaust | 3   | Out of memory.
            pig    | roll  | roll    | 3   | --dice: The list of faces ran out: a d6 is needed
            pig    | roll  | roll    | 3,7 | --dice: The next face in the list is 7
            """)
    void anErrorIsOneLineAndTheGameIsSaved(String game, String good, String bad, String dice, String message) {
        Run run = Run.typing(good + "\n" + bad + "\n" + good, "play", game, "--dice", dice, "--save", save);

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.err()).startsWith(message).hasLineCount(1);
        assertThat(loaded(game).get("step").intValue()).isEqualTo(1);
    }

    @Test
    void whenMemoryRunsOutTheOldHistoryMakesRoomForTheSave() {
        Run.typing("count\n".repeat(150) + "exhaust", "play", "faulty", "--save", save);

        assertThat(Run.of("replay", save).out()).startsWith("faulty, 100 steps from step 50");
    }

    @Test
    void whenEvenTheLatestHistoryIsTooMuchThePositionIsSaved() {
        var pig = RuleSet.discover().find(ruleSet -> ruleSet.id().equals("pig")).get();

        assertThat(savedWithNoMemoryForHistory(pig.game())).contains("gets only the latest history", "gets no history");
        assertThat(loaded("pig").get("step").intValue()).isEqualTo(1);
    }

    /** Only a history is fingerprinted, so a digest that fails leaves memory for all else. */
    private <C, S, A, E> String savedWithNoMemoryForHistory(Game<C, S, A, E> pig) {
        var game = RuleSet.builder(
                        "pig",
                        pig.config(),
                        config -> pig.rules(),
                        pig.ruleSet().notation())
                .digest((rules, state) -> {
                    throw new OutOfMemoryError();
                })
                .build()
                .game();
        var session = new Session<>(game, game.start(1), Option.none());
        session.respond("roll");
        var err = new ByteArrayOutputStream();
        Io io = Io.of(InputStream.nullInputStream(), OutputStream.nullOutputStream(), err);
        var ending = new Ending(io);

        CommandLine.populateCommand(new FileOptions(), "--save", save.toString())
                .keep(session, ending, io);
        ending.after(() -> {});
        return err.toString(UTF_8);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--load", "--save", "--record"})
    void aFileThatDoesNotLoadIsLeftAlone(String flag) throws IOException {
        Run.of("play", "pig", "--save", save);
        String cutOff = Files.readString(save).substring(0, 60);
        Files.writeString(save, cutOff);

        Run run = flag.equals("--load")
                ? Run.typing("roll", "play", "pig", "--load", save, "--save", save)
                : Run.typing("roll", "play", "pig", flag, save);

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("my game.json").hasLineCount(1);
        assertThat(save).hasContent(cutOff);
    }

    @Test
    void anotherGamesSaveIsLeftAloneAndPlayGoesOn() throws IOException {
        Run.of("play", "faulty", "--save", save);
        String before = Files.readString(save);

        Run run = Run.typing("save " + save + "\nroll", "play", "pig", "--json");

        assertThat(run.json().get(1).at("/rejection/code").asText()).isEqualTo("save-failed");
        assertThat(run.last().get("step").intValue()).isEqualTo(1);
        assertThat(Run.of("play", "faulty", "--record", save).err()).contains("it is a save");
        assertThat(save).hasContent(before);
    }

    @Test
    void anEmptyFileAndAnOlderSaveAreReplaced() throws IOException {
        Files.createFile(save);
        Run.typing("count", "play", "faulty", "--save", save);
        Run.typing("count\ncount", "play", "faulty", "--save", save);

        assertThat(loaded("faulty").get("step").intValue()).isEqualTo(2);
        assertThat(folder.toFile().list()).containsExactly("my game.json");
    }

    @ParameterizedTest
    @ValueSource(strings = {"gone/save.json", "."})
    void aFileThatCannotBeWrittenIsFoundBeforePlay(String name) {
        Run run = Run.typing("roll", "play", "pig", "--save", folder.resolve(name));

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("cannot be written");
    }

    @Test
    void aGameIsRescuedIfItsFolderGoesDuringPlay() throws IOException {
        Path doomed = Files.createDirectory(folder.resolve("doomed"));
        InputStream removing = new ByteArrayInputStream("count".getBytes(UTF_8)) {
            @Override
            public synchronized int read(byte[] bytes, int offset, int length) {
                assertThat(doomed.toFile().delete() || Files.notExists(doomed)).isTrue();
                return super.read(bytes, offset, length);
            }
        };
        var err = new ByteArrayOutputStream();

        int exitCode = Harness.run(
                Io.of(removing, OutputStream.nullOutputStream(), err), "play", "faulty", "--save", doomed + "/s.json");

        assertThat(exitCode).isEqualTo(1);
        Files.move(Path.of(err.toString(UTF_8).replaceFirst("(?s).* saved to (.*) instead.*", "$1")), save);
        assertThat(loaded("faulty").get("step").intValue()).isEqualTo(1);
    }

    @Test
    void theStartTimeIsFilledInUnlessItIsSet() throws IOException {
        Run.of("play", "zombicide", "--save", save);
        assertThat(startedAt()).isGreaterThan(1_000_000_000_000L);

        Run.of("play", "zombicide", "--save", save, "--set", "startedAt=0");
        assertThat(startedAt()).isZero();
    }

    private long startedAt() throws IOException {
        return Long.parseLong(
                Run.parse(Files.readString(save)).at("/config/startedAt").asText());
    }
}
