package games.referee.core.level;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.level.LevelText.Line;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Finding the grid in a level's text. A bar stands for a line end. */
class GridTextTest {
    private static LevelText text(String lines) {
        return LevelText.of("", lines.replace('|', '\n'));
    }

    @Test
    void aGridKeepsItsBlankBorder() {
        LevelText text = text("|   | @ |   ||\t|");

        assertThat(text.grid()).containsExactly(new Line(2, "   "), new Line(3, " @ "), new Line(4, "   "));
        assertThat(text.lines()).containsExactly(new Line(3, " @"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '~',
            value = {
                "TTTTTT|TT..TT|#.@..# ~ 0 ~ 1",
                "CAVE|TTTTTT|TT..TT|#.@..# ~ 1 ~ 2",
                "TWTWTW||#.@..# ~ 1 ~ 3",
                "TWTW|#.@#|###### ~ 0 ~ 1",
                "TWTWTW|#.@#|###### ~ 0 ~ 1",
                "Cellar|#.@..# ~ 1 ~ 2",
                "XXX|X.@.X ~ 0 ~ 1",
                "III|#.@.# ~ 1 ~ 2",
                "'Cave||   | @ ' ~ 1 ~ 3",
                "'TTT|   | @ ' ~ 0 ~ 1",
                "' |One||Two|@' ~ 2 ~ 5"
            })
    void titlesAreSplitFromTheMap(String lines, int titles, int firstRow) {
        LevelText text = text(lines);
        Findings findings = new Findings(text);

        var map = LevelText.skipTitles(
                text.grid(), line -> line.readsAsTitle(c -> c == '#', c -> "#.@".indexOf(c) != -1), findings);

        assertThat(map.head().number()).isEqualTo(firstRow);
        assertThat(findings.warnings())
                .hasSize(titles)
                .allMatch(it -> it.message().startsWith("Skipped the title '"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '~',
            value = {
                "<?xml version=\"1.0\"?>|<map/> ~ XML",
                "<map>|1,0|</map> ~ XML",
                "{|  \"width\": 3|} ~ JSON",
                "[[1,0],|[0,1]] ~ JSON",
                "[\"#@#\",|\"###\"] ~ JSON",
                "{\\rtf1 #@#} ~ rich text",
                "return {|  width = 3|} ~ Lua",
                "1,0,-1,|0,12,0 ~ a table of numbers"
            })
    void anotherFormatIsNamed(String lines, String format) {
        assertThat(text("|" + lines).notAGrid().get().toString())
                .startsWith("line 2, column 1: The file is not a text grid: it looks like " + format)
                .endsWith("one character for each cell.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "<r.>", "</@>", "[@]", "[[.@.]]", "{.@.}", "111|101|111", "1111|1,,1|1111"})
    void aMapWithBracketsOrDigitsIsAGrid(String lines) {
        assertThat(text(lines).notAGrid()).isEmpty();
    }
}
