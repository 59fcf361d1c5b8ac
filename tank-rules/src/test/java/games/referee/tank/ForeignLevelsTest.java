package games.referee.tank;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.level.Legend;
import games.referee.core.level.LevelProblem;
import games.referee.core.level.LevelText;
import games.referee.core.level.LoadedLevels;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import org.junit.jupiter.api.Test;

/** Level files that were written for other programs. A bar stands for a line end. */
class ForeignLevelsTest {
    private static final Legend SPACES = Legend.parse(" =empty").get();
    private static final Legend LENIENT = Legend.STANDARD.ignoringUnknown();

    private static Either<Seq<LevelProblem>, LoadedLevels<TankConfig>> read(Legend legend, String text) {
        return TankLevels.read(TankConfig.standard(), Vector.of(LevelText.of("", text.replace('|', '\n'))), legend);
    }

    private static Seq<String> grid(Legend legend, String text) {
        return read(legend, text).get().config().levels().head().grid();
    }

    @Test
    void whereASpaceIsACellSoAreThoseRoundTheMap() {
        for (Legend legend : Vector.of(SPACES, LENIENT)) {
            assertThat(grid(legend, "O  %  X  | O     X |  O     X|"))
                    .containsExactly("O..%..X..", ".O.....X.", "..O.....X");
        }
        assertThat(grid(SPACES, "  |name: Yard||   | % |   ||")).containsExactly("...", ".%.", "...");
        assertThat(grid(Legend.parse(" =water").get(), " %... |      ")).containsExactly("S%...S", "SSSSSS");
    }

    @Test
    void rowsThatAnEditorTrimmedAreFilledOut() {
        assertThat(grid(SPACES, " %||   X")).containsExactly(".%..", "....", "...X");
    }

    @Test
    void spacesThatAreOnlyAnIndentAreNoCells() {
        assertThat(grid(LENIENT, "My own map|  %.?.  |  ....")).containsExactly("%...", "....");
    }

    @Test
    void eachUnknownGlyphIsOneProblemWithNoGuessAndNoFlag() {
        assertThat(read(Legend.STANDARD, "%.##..##|..##@@##|~~~~....").getLeft().map(LevelProblem::toString))
                .satisfiesExactly(
                        first -> assertThat(first)
                                .startsWith("line 1, column 3: Unknown glyph '#'.")
                                .contains("'#=NAME'", "destructible, empty", "7 more places"),
                        second -> assertThat(second).contains("'@'", "1 more place"),
                        third -> assertThat(third).contains("'~'", "3 more places"))
                .noneMatch(problem -> problem.contains("--") || problem.contains("=water"));
    }

    @Test
    void aTiledMapIsRefusedAsNoGrid() {
        for (Legend legend : Vector.of(Legend.STANDARD, LENIENT)) {
            assertThat(read(legend, "<?xml version=\"1.0\"?>|<map>|1,0,1|</map>")
                            .getLeft()
                            .single()
                            .message())
                    .startsWith("The file is not a text grid");
        }
    }

    @Test
    void rowsOfUnknownLettersAreNoTitles() {
        String map = "TTTTTT|TT..TT|T.%..T";

        assertThat(grid(LENIENT, "Forest|" + map)).containsExactly("......", "......", "..%...");
        assertThat(read(LENIENT, map).get().warnings().single())
                .hasToString("line 1, column 1: Unknown glyph 'T' is read as floor. The same goes for 11 more places.");
        assertThat(read(Legend.STANDARD, map).getLeft().single().line()).isEqualTo(1);
        assertThat(grid(Legend.STANDARD, "HALL|name: Hall|%...")).containsExactly("%...");
    }

    @Test
    void everyWalledOffEnemyGetsItsWarning() {
        String text = "enemy: heavy 2,0|enemy: heavy 3,0|enemy: heavy 4,0|%X...";

        assertThat(read(Legend.STANDARD, text).get().warnings().map(LevelProblem::line))
                .containsExactly(1, 2, 3);
    }
}
