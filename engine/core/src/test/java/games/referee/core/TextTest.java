package games.referee.core;

import static org.assertj.core.api.Assertions.assertThat;

import io.vavr.collection.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextTest {
    @Test
    void namesAreKebabCase() {
        assertThat(Text.nameOf(new TooManyBranches(1))).isEqualTo("too-many-branches");
        assertThat(Text.kebab("FIRST_AID_KIT")).isEqualTo("first-aid-kit");
    }

    @Test
    void textCannotSteerATerminal() {
        assertThat(Text.printable("Åsa\033[2J\n")).isEqualTo("Åsa<U+001B>[2J<U+000A>");
        assertThat(List.rangeClosed(0x2027, 0x206a)
                        .filter(c -> Text.printable(Character.toString(c)).length() > 1))
                .isEqualTo(List.rangeClosed(0x2028, 0x202e).appendAll(List.rangeClosed(0x2066, 0x2069)));
    }

    @Test
    void aLongQuoteIsCutBetweenCharacters() {
        assertThat(Text.quote("🔮".repeat(60))).isEqualTo("'" + "🔮".repeat(60) + "'");
        assertThat(Text.quote("🔮".repeat(61))).isEqualTo("'" + "🔮".repeat(60) + "...'");
    }

    @ParameterizedTest
    @CsvSource({
        "atack,attack",
        "ATTAKC,attack",
        "atakc,attack",
        "xattackx,attack",
        "garb,grab",
        "set,set-galaxy",
        "stat,stats",
        "star,start",
        "stars,stats",
        "se,",
        "grxx,",
        "xyzzy,",
        "axxxck,"
    })
    void aNearMissGetsAHint(String typed, String meant) {
        assertThat(Text.didYouMean(typed, List.of("attack", "grab", "set-galaxy", "stats", "start")))
                .isEqualTo(meant == null ? "" : " Did you mean '" + meant + "'?");
    }
}
