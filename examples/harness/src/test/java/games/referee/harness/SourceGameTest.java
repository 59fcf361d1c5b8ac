package games.referee.harness;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SourceGameTest {
    private static final Path TIC_TAC_TOE = Path.of("../tabletop/src/main/java/games/referee/tabletop/TicTacToe.java");

    /** It uses only what 0.1.0 had, and nothing in it is public that need not be. */
    private static final String NIM = """
            import games.referee.core.*;
            import io.vavr.collection.*;
            import io.vavr.control.Option;

            class Nim implements RuleSetProvider {
                record Config(int sticks) {}
                record State(int sticks, int side) {}
                enum Take { ONE, TWO }

                static class NimRules extends Rules<State, Take, Take> {
                    final Config config;
                    NimRules(Config config) { this.config = config; }
                    protected State setUp(Step<Take> step) { return new State(config.sticks(), 0); }
                    public Status status(State s) {
                        return s.sticks() <= 0 ? Status.wonBy(1 - s.side()) : Status.turnOf(s.side());
                    }
                    public Seq<Take> legalActions(State s) {
                        return s.sticks() <= 0 ? List.empty() : List.of(Take.values());
                    }
                    public Option<Rejection> check(State s, Take take) {
                        return Option.when(s.sticks() <= 0, Rejection.of("game-over", "Over."));
                    }
                    protected State resolve(State s, Take take, Step<Take> step) {
                        step.emit(take);
                        return new State(s.sticks() - take.ordinal() - 1, 1 - s.side());
                    }
                }

                public RuleSet<?, ?, ?, ?> ruleSet() {
                    return RuleSet.builder("nim", new Config(4), NimRules::new, Notation.ofEnum(Take.values()))
                            .board((rules, s) -> "|".repeat(Math.max(0, s.sticks())))
                            .build();
                }
            }
            """;

    private static final String FAULTY_MOD = """
            import games.referee.core.*;
            import games.referee.pig.*;

            public class Mod implements RuleSetProvider {
                public RuleSet<?, ?, ?, ?> ruleSet() {
                    return new PigProvider().ruleSet().variant("greedy-pig")
                            .on(PigEvent.Banked.class, (state, banked, step) -> {
                                throw new IllegalStateException("no banks");
                            })
                            .build();
                }
            }
            """;

    @TempDir
    Path folder;

    private Path write(String source) throws IOException {
        return Files.writeString(folder.resolve("my game.java"), source);
    }

    @Test
    void aFileIsAGameInEveryCommand() throws IOException {
        Path nim = write("\ufeff" + NIM);
        Path save = folder.resolve("nim.json");

        assertThat(Run.typing("one", "play", nim, "--save", save).exitCode()).isZero();
        Run resumed = Run.typing("two\none", "play", nim, "--load", save, "--json");
        assertThat(resumed.last().get("status").asText()).isEqualTo("won");
        assertThat(resumed.err()).isEmpty();
        assertThat(Run.of("replay", nim, save).out()).contains("Verified 1 step");
        assertThat(Run.of("replay", save, nim, "--json").last().get("game").asText())
                .isEqualTo("nim");
        assertThat(Run.of("replay", save).err()).contains("'nim'", "replay MyGame.java game.json");
        assertThat(Run.of("replay", nim).err()).contains("Name one save or replay");
        assertThat(Run.of("config", nim, "--set", "sticks=9").out()).contains("\"sticks\": 9");
        assertThat(Run.of("odds", nim, "--action", "two").out()).contains("sticks");
        assertThat(Run.of("solve", nim, "--json").last().get("winProbability").asDouble())
                .isEqualTo(1);
        assertThat(Run.of("simulate", nim, "--bot", "random", "--games", 20).out())
                .contains("nim");
        assertThat(Run.of("test", nim, "--games", 3).out()).startsWith("nim keeps the laws in 3 games");
    }

    @Test
    void aGameWithNoBoardAndNoEventsShowsItsView() throws IOException {
        Path silent = write(NIM.replace("step.emit(take);", "").replaceFirst("\\.board.*", ""));

        assertThat(Run.typing("two", "play", silent, "--set", "sticks=9").out())
                .containsSubsequence("{\"sticks\":9", "{\"sticks\":7");
    }

    @Test
    void anEditedCopyOfOneOfOursIsTheOnePlayedThoughItsPackageAndIdAreOurs() throws IOException {
        Path copy = write(Files.readString(TIC_TAC_TOE).replace(" marks ", " takes "));

        Run run = Run.typing("mark 5", "play", copy);

        assertThat(run.out()).contains("X takes 5.");
        assertThat(run.err()).contains("Warning", "'tic-tac-toe'", "an id of its own");
        assertThat(run.exitCode()).isZero();
    }

    @Test
    void compileErrorsAreJavacs() throws IOException {
        Path file = write(NIM.replace("step.emit(take)", "step.emit(taek)"));

        Run run = Run.of("play", file);

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.err())
                .startsWith(file + ":24: error: cannot find symbol\n            step.emit(taek);\n"
                        + "                      ^\n")
                .endsWith("1 error\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ' implements RuleSetProvider' | ''                                  | no class that implements RuleSetProvider
            enum Take | static class Twin extends Nim {} enum Take              | 2 classes that implement RuleSetProvider (Nim, Twin)
            enum Take | Nim(int sticks) {} enum Take                            | Nim needs a constructor with no arguments
            enum Take | static int size = Integer.parseInt("x"); enum Take      | bug in my_game.java, line 8: For input string
            enum Take | Nim() { List.empty().head(); } enum Take                | bug in my_game.java, line 8: head of empty
            return RuleSet | if (true) return null; return RuleSet              | Nim.ruleSet() gives null
            "nim"     | "My Nim"                                                | id: must be one word
            """)
    void aFileThatIsNoGameIsRefusedWithTheCause(String sound, String broken, String message) throws IOException {
        Run run = Run.of("play", write(NIM.replace(sound, broken)));

        assertThat(run.err()).contains(message).hasLineCount(1);
        assertThat(run.exitCode()).isEqualTo(1);
    }

    @Test
    void anUnreadableFileIsRefusedWithTheCause() throws IOException {
        Path latin = Files.writeString(folder.resolve("Latin.java"), "// é\n" + NIM, ISO_8859_1);

        assertThat(Run.of("play", latin).err()).contains("Latin.java: is not in UTF-8");
        assertThat(Run.of("play", folder.resolve("Latin")).err()).contains("Did you mean");
        assertThat(Run.of("play", folder.resolve("Lost.java")).err()).contains("Lost.java: cannot be read: no such");
    }

    @Test
    void aJavaWithNoCompilerSaysSo() throws Exception {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--limit-modules=java.base,java.logging",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Harness.class.getName(),
                        "config",
                        write(NIM).toString())
                .start();

        assertThat(new String(process.getErrorStream().readAllBytes(), UTF_8)).contains("has no compiler", "JDK");
        assertThat(process.waitFor()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({
        "odds, --action, hold",
        "solve, --set, goal=5",
        "simulate, --bot=random, --games=9",
        "play, --bot, random"
    })
    void aModThatFailsIsNamedWithItsLine(String command, String flag, String value) throws IOException {
        Run run = Run.of(command, write(FAULTY_MOD), flag, value);

        assertThat(run.err()).contains("The mod 'greedy-pig' failed in its", "no banks");
        assertThat(run.exitCode()).isEqualTo(1);
    }

    @Test
    void testShowsABrokenLawWithTheCommandsAndTheLine() throws IOException {
        Run run = Run.of("test", write(NIM.replace("Math.max(0, s.sticks())", "s.sticks()")), "--json");

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.last().get("ok").asBoolean()).isFalse();
        assertThat(run.err())
                .startsWith("Law 10 is broken")
                .contains("The board threw", "commands: ", "thrown:   my_game.java, line 31");
    }

    @Test
    void testTakesAGamesNameAndItsConfig() {
        Run run = Run.of("test", "pig", "--set", "goal=5", "--games", 4, "--json");

        assertThat(run.last().get("finishedGames").asInt()).isEqualTo(4);
        assertThat(Run.of("test", "pig", "--steps", 2, "--games", 1).err()).contains("No game ended");
    }
}
