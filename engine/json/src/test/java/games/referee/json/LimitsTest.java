package games.referee.json;

import static games.referee.json.Edits.assertRefused;
import static games.referee.json.Edits.edit;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.json.tree.Limits;
import games.referee.json.tree.Parser;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LimitsTest {
    private static final String SAVE = Saves.write(Climb.GAME, Climb.midGame());

    @Test
    void nesting() {
        assertThat(Parser.parse("[".repeat(100) + "]".repeat(100)).asList()).hasSize(1);
        assertThat(Saves.read(Climb.RULE_SET, "[".repeat(101) + "]".repeat(101))
                        .getLeft()
                        .code())
                .isEqualTo("too-deep");
    }

    @Test
    void values() {
        String text = "[" + "0,".repeat(Limits.VALUES - 1) + "0]";

        assertRefused(Saves.read(Climb.RULE_SET, text), "too-large", "[9999999]", "the limit is 10000000");
    }

    @Test
    void size(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("huge.json");
        try (var sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength(Limits.SIZE + 1L);
        }

        assertRefused(Saves.read(Climb.RULE_SET, file), "too-large", "", "the limit is 100000000 bytes");
        assertRefused(Saves.read(Climb.RULE_SET, " ".repeat(Limits.SIZE + 1)), "too-large", "", "the limit");
    }

    @Test
    void longNumbers() {
        String text = edit(SAVE, "\"height\":9", "\"height\":" + "9".repeat(5000));

        assertRefused(Saves.read(Climb.RULE_SET, text), "too-large", "snapshot.height", "too long");
    }

    @Test
    void stepsAreCountedBeforeAnyIsPlayed() {
        String atLimit = edit(SAVE, "\"flag\"", "[\"flag\",1999995]");
        String past = edit(SAVE, "\"flag\"", "[\"flag\",1999996]");
        String overflowing = edit(SAVE, "\"flag\"", "[\"flag\",2147483647],[\"rest\",2147483647]");

        assertThat(Replays.open(Climb.RULE_SET, atLimit).get().steps()).isEqualTo(2_000_000);
        assertRefused(Replays.open(Climb.RULE_SET, past), "too-many-steps", "history", "has 2000001 steps");
        assertThat(Saves.read(Climb.RULE_SET, past).get().warnings().single().message())
                .contains("without undo", "has 2000001 steps");
        assertRefused(Replays.read(Climb.RULE_SET, overflowing), "too-many-steps", "history", "the limit is 2000000");
    }

    @Test
    void stepsToRedoCountToo() {
        String text = edit(SAVE, "\"commands\":", "\"redo\":[[\"rest\",1999995]],\"commands\":");

        assertRefused(Replays.open(Climb.RULE_SET, text), "too-many-steps", "history", "has 2000001 steps");
    }

    @Test
    void someOtherJsonIsRefusedBeforeItIsBuilt() {
        // Only building it would come upon the duplicate key.
        String text = "{\"a\":{\"formatVersion\":1},\"a\":\"formatVersion\"}";

        assertRefused(Saves.read(Climb.RULE_SET, text), "wrong-kind", "", "it has no formatVersion");
    }

    @Test
    void aHistoryPastTheLimitIsLeftOutOfASaveAndRefusedAsAReplay(@TempDir Path folder) {
        var match = Climb.midGame()
                .playAll(Collections.nCopies(Limits.STEPS, Climb.Action.REST))
                .get();
        Path file = folder.resolve("long.json");

        assertThat(Saves.write(Climb.GAME, match, file).get().single().message())
                .contains("saved without undo", "2000006 steps");
        List<JsonProblem> warnings = new ArrayList<>();
        assertThat(file).hasContent(Saves.write(Climb.GAME, match, warnings::add));
        assertThat(warnings).extracting(JsonProblem::code).containsExactly("history-dropped");
        assertRefused(Replays.write(Climb.GAME, match, file), "too-many-steps", "history", "the limit");
        assertThat(Saves.read(Climb.RULE_SET, file).get().match().step()).isEqualTo(match.step());
    }
}
