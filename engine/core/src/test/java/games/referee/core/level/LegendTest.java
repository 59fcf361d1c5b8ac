package games.referee.core.level;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.grid.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LegendTest {
    @Test
    void anyCharacterCanBeAGlyph() {
        Legend legend = Legend.parse("G=Down, ,=gold,==wall,🐀=rat").get();
        Legend built = Legend.STANDARD
                .with('G', "down")
                .with(',', "gold")
                .with('=', "wall")
                .with(0x1f400, "rat");
        assertThat(legend).isEqualTo(built).hasSameHashCodeAs(built).isNotEqualTo(Legend.STANDARD);
        assertThat(legend.meanings().get((int) 'G')).containsExactly("down");
        assertThat(legend).hasToString(",=gold,==wall,G=down,🐀=rat");
    }

    @Test
    void aSpaceCanBeAGlyphAndALastCommaIsHarmless() {
        assertThat(Legend.parse("G=down, =wall,").get()).hasToString(" =wall,G=down");
    }

    @Test
    void unknownGlyphsAreIgnoredOnlyWhenAsked() {
        Legend lenient = Legend.STANDARD.ignoringUnknown();
        assertThat(Legend.STANDARD.ignoresUnknown()).isFalse();
        assertThat(lenient.with('G', "down").ignoresUnknown()).isTrue();
        assertThat(lenient).isNotEqualTo(Legend.STANDARD).doesNotHaveSameHashCodeAs(Legend.STANDARD);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "G|entry 'G' is not",
                "G=|entry 'G=' is not",
                "a=b,Gx=down|entry 'Gx=down' is not",
                "G=up,G=down|second meaning"
            })
    void aBadEntryIsNamed(String text, String why) {
        assertThat(Legend.parse(text).getLeft().message()).contains(why);
    }

    @Test
    void aSpawnPointOutlastsOtherChanges() {
        Legend placed = Legend.STANDARD.withSpawn(0, 7);
        assertThat(Legend.STANDARD.spawn()).isEmpty();
        assertThat(placed.with('#', "wall").ignoringUnknown().spawn()).containsExactly(new Position(0, 7));
        assertThat(placed).isEqualTo(Legend.STANDARD.withSpawn(0, 7)).isNotEqualTo(Legend.STANDARD.withSpawn(7, 0));
    }
}
