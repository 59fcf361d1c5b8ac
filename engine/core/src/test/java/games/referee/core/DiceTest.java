package games.referee.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiceTest {
    @ParameterizedTest
    @CsvSource({
        "d6,1d6+0",
        "2D6,2d6+0",
        "3d6 + 10,3d6+10",
        "1d4-1,1d4-1",
        "1d20+-5,1d20-5",
        "100d1000-1000000,100d1000-1000000"
    })
    void parses(String text, String printed) {
        assertThat(Dice.of(text)).hasToString(printed);
    }

    @ParameterizedTest
    @CsvSource({
        "0d6,the count must be from 1 to 100",
        "101d6,the count must be from 1 to 100",
        "1d0,the sides must be from 1 to 1000",
        "1d1001,the sides must be from 1 to 1000",
        "1d6+1000001,the modifier must be",
        "1d6-1000001,the modifier must be",
        "99999999999d6,write them as",
        "2d,write them as",
        "2d6+,write them as",
        "1 2d6,write them as"
    })
    void refuses(String text, String why) {
        assertThat(Dice.parse(text).getLeft().message()).contains(text, why);
        assertThatThrownBy(() -> Dice.of(text)).isInstanceOf(InvalidValueException.class);
    }

    @Test
    void aBonusGoesOnTheModifier() {
        assertThat(Dice.of("2d6+2").plus(1)).isEqualTo(Dice.of("2d6+3"));
        assertThatThrownBy(() -> Dice.of("2d6+2").plus(Integer.MAX_VALUE)).isInstanceOf(InvalidValueException.class);
    }
}
