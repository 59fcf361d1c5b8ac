package games.referee.harness.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Match;
import games.referee.core.Rng;
import games.referee.dungeon.DungeonConfig;
import games.referee.dungeon.DungeonLevel;
import games.referee.dungeon.DungeonRules;
import games.referee.harness.Run;
import games.referee.harness.play.Session;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.io.StringReader;
import java.nio.file.Path;
import org.jline.utils.AttributedString;
import org.jline.utils.NonBlocking;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DungeonScreenTest {
    private static DungeonScreen screen(String... rows) {
        var game = DungeonRules.ruleSet().game(DungeonConfig.standard().withLevels(DungeonLevel.of(rows)));
        return DungeonScreen.of(new Session<>(game, Match.start(game.rules(), Rng.highest()), Option.none()))
                .get();
    }

    private static String after(String keys, DungeonScreen screen, int width, int height) {
        keys.chars().forEach(screen::press);
        return screen.rows(width, height)
                .map(row -> row.columnSubSequence(0, width).toString().stripTrailing())
                .mkString("\n");
    }

    @Test
    void showsStatusFogWhatIsInSightAndTheRolls() {
        DungeonScreen screen = screen("#############", "#@s       r #", "#############");

        assertThat(after("d", screen, 80, 11)).isEqualTo("""
                HP 98/100 ██████████  Gold 0  Floor 1  Turn 1  Atk 2d6+2  Def 2d6+0
                ######         s █████ 24 snake
                #@.s...
                ######
                ────────────────────────────────────────────────────────────────────────────────
                You enter the dungeon with 100 HP.
                You see a snake.
                You attack the snake: 14 (2d6+2) against 13 (1d8+5), 1 damage, it has 24 HP.
                The snake strikes back: 14 (3d4+2) against 12 (2d6+0), 2 damage, you have 98 HP.

                 ? help  Esc leave  arrows/WASD move  Space wait  U undo  R redo  V save  L log""");
    }

    @Test
    void scrollsToKeepThePlayerInAWindowOfAnySize() {
        DungeonScreen screen = screen("@" + ".".repeat(200) + ">");

        assertThat(after("d".repeat(150), screen, 40, 12)).contains(".....@.....");
        for (int size = 3; size < 30; size++) {
            assertThat(screen.rows(size, size)).hasSize(size);
            assertThat(screen.rows(size, size).map(AttributedString::toString)).anyMatch(row -> row.contains("@"));
        }
        assertThat(screen.rows(1, 1)).hasSize(1);
    }

    @Test
    void undoesRedoesAndBeginsAgain() {
        DungeonScreen screen = screen("@.>");

        assertThat(after("D u", screen, 80, 24)).contains("Turn 1", "Undid 'wait'.");
        assertThat(after("rdddd", screen, 80, 24)).contains("Turn 3", "YOU WIN").doesNotContain("over");
        assertThat(after("n", screen, 80, 24)).contains("Turn 0");
    }

    @Test
    void escapeClosesAPageBeforeItLeaves() {
        DungeonScreen screen = screen("@.>");

        assertThat(after("?", screen, 80, 24)).contains("stairs down");
        assertThat(screen.press(Keys.ESCAPE)).isTrue();
        assertThat(screen.press(Keys.ESCAPE)).isFalse();
    }

    @Test
    void savesUnderATypedName(@TempDir Path folder) {
        Path file = folder.resolve("quest.json");

        after("dv\025" + file + "x\177\r", screen("@.>"), 80, 24);

        assertThat(Run.of("play", "dungeon", "--load", file).out()).contains("Turn 1");
    }

    @Test
    void tellsArrowsFromEscapeAndFromOtherKeys() {
        Keys keys = new Keys(NonBlocking.nonBlocking("keys", new StringReader("\033[A\033OD\033[1;2C\033[3~w\033")));

        assertThat(List.fill(7, () -> keys.next(0)))
                .containsExactly(Keys.UP, Keys.LEFT, Keys.RIGHT, Keys.NONE, (int) 'w', Keys.ESCAPE, Keys.END_OF_INPUT);
    }
}
