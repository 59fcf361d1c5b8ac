package games.referee.core.level;

import static org.assertj.core.api.Assertions.assertThat;

import io.vavr.collection.List;
import io.vavr.control.Either;
import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LevelTextTest {
    private static final String LEVEL = "###\n @ ¥€\n\n###";

    private static Either<LevelProblem, LevelText> decode(String text, String charset) {
        return LevelText.decode("cave.txt", text.getBytes(Charset.forName(charset)));
    }

    @ParameterizedTest
    @CsvSource({"UTF-8,false", "UTF-8,true", "UTF-16LE,true", "UTF-16BE,true", "windows-1252,false"})
    void everyWayOfSavingGivesTheSameLines(String charset, boolean marked) {
        for (String lineEnd : List.of("\n", "\r\n", "\r", "  \n")) {
            String saved = ("\n" + LEVEL + "\n\n").replace("\n", lineEnd).replace(" @", "\u00a0@");
            LevelText text = decode((marked ? "\ufeff" : "") + saved, charset).get();
            assertThat(text).hasToString(LEVEL);
            assertThat(text.lines().map(LevelText.Line::number)).containsExactly(2, 3, 4, 5);
        }
    }

    @Test
    void theWindowsTableIsTheJdks() {
        for (int code = 0x7f; code <= 0xff; code++) {
            byte[] bytes = {'x', (byte) code};
            String expected = new String(bytes, Charset.forName("windows-1252")).replace((char) 0xfffd, (char) code);
            assertThat(Decoding.decode(bytes).get()).isEqualTo(expected);
        }
    }

    @Test
    void whatIsNotTextIsRefused() {
        assertThat(decode(LEVEL, "UTF-16LE").getLeft().toString())
                .startsWith("cave.txt, line 1, column 1: ")
                .contains("UTF-16 with no byte order mark");
        assertThat(decode("ÿþx", "ISO-8859-1").getLeft().message()).contains("cut off");
        assertThat(decode("ï»¿¥", "ISO-8859-1").getLeft().message()).contains("marked as UTF-8");
        assertThat(LevelText.decode("", new byte[LevelText.MAX_BYTES + 1])
                        .getLeft()
                        .message())
                .contains("too large");
        assertThat(decode("\r\n".repeat(LevelText.MAX_LINES), "UTF-8").get().lines())
                .isEmpty();
        assertThat(decode("\r".repeat(LevelText.MAX_LINES + 1), "UTF-8")
                        .getLeft()
                        .message())
                .contains("too long");
        assertThat(decode("\n".repeat(LevelText.MAX_LINES + 1), "UTF-8").isLeft())
                .isTrue();
        assertThat(decode(" ".repeat(LevelText.MAX_BYTES), "UTF-8").isRight()).isTrue();
        assertThat(decode("", "UTF-8").get().lines()).isEmpty();
    }

    @Test
    void aProblemNamesItsPlace() {
        assertThat(LevelText.of("", "#").problem(3, 7, "No.")).hasToString("line 3, column 7: No.");
        assertThat(LevelText.of("cave.txt", "#").source()).isEqualTo("cave.txt");
    }

    @ParameterizedTest
    @CsvSource({
        "Level 1,true",
        "Källaren,true",
        "Or,true",
        "'# Level',false",
        "r s @,false",
        "rr ss,false",
        "G rr,false"
    })
    void aTitleIsWordsWithNoWall(String line, boolean isTitle) {
        assertThat(new LevelText.Line(1, line).readsAsTitle(c -> c == '#', c -> "#rs@".indexOf(c) != -1))
                .isEqualTo(isTitle);
    }
}
