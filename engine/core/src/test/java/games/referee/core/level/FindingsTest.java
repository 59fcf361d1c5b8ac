package games.referee.core.level;

import static org.assertj.core.api.Assertions.assertThat;

import io.vavr.collection.List;
import org.junit.jupiter.api.Test;

class FindingsTest {
    private static final List<String> NAMES = List.of("floor", "wall");

    private final Findings findings = new Findings(LevelText.of("f", ""));

    @Test
    void aRepeatIsToldOnceInReadingOrder() {
        findings.problem(2, 1, "Late.");
        findings.problem(1, 5, "Twice.");
        findings.problem(3, 5, "Twice.");
        findings.problem(1, 2, "Early.");
        findings.warning(9, 9, "Twice.");

        assertThat(findings.problems().map(LevelProblem::toString))
                .containsExactly(
                        "f, line 1, column 2: Early.",
                        "f, line 1, column 5: Twice. The same goes for 1 more place.",
                        "f, line 2, column 1: Late.");
        assertThat(findings.warnings()).containsExactly(new LevelProblem("f", 9, 9, "Twice."));
    }

    @Test
    void eachUnknownGlyphIsOneProblemThatGuessesNoMeaning() {
        "#¥##".chars().forEach(glyph -> findings.unknownGlyph(1, 1, glyph, Legend.STANDARD, NAMES));
        findings.unknownGlyph(2, 1, '\033', "Take it out.");

        assertThat(findings.problems().map(LevelProblem::message))
                .containsExactly(
                        "Unknown glyph '#'. Give it a meaning in a legend, as in '#=NAME', or ignore unknown glyphs to"
                                + " read it as floor. The names are floor, wall. The same goes for 2 more places.",
                        "Unknown glyph '¥' (U+00A5). Give it a meaning in a legend, as in '¥=NAME', or ignore unknown"
                                + " glyphs to read it as floor.",
                        "Unknown glyph '<U+001B>'. Take it out.");
    }

    @Test
    void anIgnoredGlyphIsAWarningButATabIsNeverIgnored() {
        "*\t".chars().forEach(glyph -> findings.unknownGlyph(1, 1, glyph, Legend.STANDARD.ignoringUnknown(), NAMES));

        assertThat(findings.warnings().single().message()).isEqualTo("Unknown glyph '*' is read as floor.");
        assertThat(findings.problems().single().message()).startsWith("A tab is here");
    }

    @Test
    void aFloodIsCountedAndHidesNothingElse() {
        for (int i = 1; i <= 300; i++) {
            findings.unknownGlyph(1, i, 0x4e00 + i, Legend.STANDARD, NAMES);
            findings.warning(i, 1, "Warning " + i + ".");
        }
        findings.problem(2, 1, "No player.");

        assertThat(findings.problems().drop(50).map(LevelProblem::message))
                .containsExactly(
                        "Still more unknown glyphs begin here. The same goes for 249 more places.", "No player.");
        assertThat(findings.warnings().drop(100).single())
                .hasToString(
                        "f, line 101, column 1: Still more warnings begin here. The same goes for 199 more places.");
    }
}
