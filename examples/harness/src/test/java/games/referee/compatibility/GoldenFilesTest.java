package games.referee.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Match;
import games.referee.core.RuleSet;
import games.referee.json.JsonProblem;
import games.referee.json.LoadedGame;
import games.referee.json.Replays;
import games.referee.json.Saves;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Files that earlier releases wrote. They are never rewritten: if one fails, the code has broken a promise. Add those of
 * a new moment, format version or revision with {@code -Dreferee.compatibility=add}.
 */
class GoldenFilesTest {
    private static final Path FOLDER = Path.of("src", "test", "resources", "compatibility");
    private static final Pattern FORMAT_VERSION = Pattern.compile("\"formatVersion\":(\\d+)");
    private static final Seq<RuleSet<?, ?, ?, ?>> RULE_SETS = RuleSet.discover().append(Landing.ruleSet());

    static Seq<Path> saves() throws IOException {
        try (Stream<Path> files = Files.list(FOLDER)) {
            return Vector.ofAll(files)
                    .filter(file -> file.toString().endsWith(".save.json"))
                    .sorted();
        }
    }

    @BeforeAll
    static void addMissingFilesIfAsked() throws IOException {
        if ("add".equals(System.getProperty("referee.compatibility"))) {
            Files.createDirectories(FOLDER);
            for (Moment<?, ?, ?> moment : Moments.all()) {
                add(moment);
            }
        }
    }

    private static <S, A, E> void add(Moment<S, A, E> moment) throws IOException {
        Path save = saveOf(moment);
        if (Files.notExists(save)) {
            Files.writeString(save, moment.save(), StandardOpenOption.CREATE_NEW);
            Files.writeString(
                    replayOf(save), Replays.write(moment.game(), moment.match()), StandardOpenOption.CREATE_NEW);
        }
    }

    @ParameterizedTest
    @MethodSource("games.referee.compatibility.Moments#all")
    void everyMomentIsKeptInThePresentFormatAndRevision(Moment<?, ?, ?> moment) {
        assertThat(saveOf(moment)).as("add it with -Dreferee.compatibility=add").exists();
    }

    @ParameterizedTest
    @MethodSource("saves")
    void aSaveLoadsAndItsReplayLeadsToTheSamePosition(Path save) {
        LoadedGame<?, ?, ?, ?> loaded = orFail(Saves.readAny(RULE_SETS, save));
        assertThat(loaded.match().step()).isPositive();
        assertThat(loaded.match().legalActions()).isNotEmpty();

        // A later revision of the rules may play old commands differently. It must still load the position.
        if (save.toString().endsWith("r" + loaded.game().ruleSet().revision() + ".save.json")) {
            assertThat(loaded.warnings()).isEmpty();
            assertThat(loaded.match().canUndo()).isTrue();
            for (Path file : List.of(save, replayOf(save))) {
                Match<?, ?, ?> replayed = orFail(
                                orFail(Replays.openAny(RULE_SETS, file)).verify())
                        .match();

                assertThat(replayed.state()).isEqualTo(loaded.match().state());
                assertThat(replayed.rng()).isEqualTo(loaded.match().rng());
            }
        }
    }

    /** Format 1 does not list its config's keys, so each game does. */
    @ParameterizedTest
    @CsvSource({
        "galaxy-wreck-half-looted, restartOnDeath",
        "tank-paused, blockHits",
        "dungeon-second-floor, goldValue",
        "zombicide-choice-owed, zombieDamage",
        "zombicide-choice-owed, winXp"
    })
    void aKeyThatIsLostFromTheConfigOfAFirstReleasesFileIsMissed(String moment, String key) throws IOException {
        for (String kind : List.of("save", "replay")) {
            String text = Files.readString(FOLDER.resolve(moment + ".v1r1." + kind + ".json"));

            assertThat(Replays.openAny(RULE_SETS, text.replaceFirst('"' + key + "\":\\w+,", ""))
                            .swap()
                            .map(JsonProblem::message))
                    .containsExactly("config." + key + ": is missing");
        }
    }

    private static Path saveOf(Moment<?, ?, ?> moment) {
        String version = FORMAT_VERSION
                .matcher(moment.keepingLast(0).save())
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
        return FOLDER.resolve(
                moment.name() + ".v" + version + "r" + moment.game().ruleSet().revision() + ".save.json");
    }

    private static Path replayOf(Path save) {
        return save.resolveSibling(save.getFileName().toString().replace(".save.", ".replay."));
    }

    private static <T> T orFail(Either<JsonProblem, T> result) {
        return result.getOrElseThrow(problem -> new AssertionError(problem.message()));
    }
}
