package games.referee.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiceExpressionTest {
    @ParameterizedTest
    @CsvSource({
        "4D6KH3,4d6kh3,3,18",
        "4d6dl1,4d6kh3,3,18",
        "4d6 k3 + 0,4d6kh3,3,18",
        "4d6dh1,4d6kl3,3,18",
        "2d20kl,2d20kl1,1,20",
        "6d10 >= 7,6d10>=7,0,6",
        "6d10≥7,6d10>=7,0,6",
        "6d10>6,6d10>=7,0,6",
        "6d10<4,6d10<=3,0,6",
        "6d10≤3,6d10<=3,0,6",
        "10d6=6,10d6>=6,0,10",
        "3d6=2,3d6=2,0,3",
        "3d6>0,3d6>=1,3,3",
        "3d6<=9,3d6>=1,3,3",
        "d6!2,1d6!2,1,18",
        "4df+1,4dF+1,-3,5",
        "2+1W8 + 2t6 – 3,1d8+2d6-1,2,19",
        "10−d4,-1d4+10,6,9",
        "d6+-d4,1d6-1d4,-3,5",
        "+7,7,7,7",
        "0,0,0,0",
        "2-5,-3,-3,-3",
        "100d50+100d2,100d50+100d2,200,5200"
    })
    void readsAndPrintsOneSpelling(String text, String printed, int min, int max) {
        DiceExpression dice = DiceExpression.of(text);

        assertThat(dice).hasToString(printed).isEqualTo(DiceExpression.of(printed));
        assertThat(dice.min()).isEqualTo(min);
        assertThat(dice.max()).isEqualTo(max);
        assertThat(Dice.parse(text).getLeft().message()).contains(text, "not plain dice", "DiceExpression");
    }

    @ParameterizedTest
    @CsvSource({
        "3W6,3d6+0",
        "2t10\u00a0+\u202f1,2d10+1",
        "\ufeff1d8\u2009—\u20091\u200b,1d8-1",
        "d%,1d100+0",
        "2+1d6+3,1d6+5",
        "4d6kh4,4d6+0",
        "4d6dl0,4d6+0",
        "100d1000,100d1000+0"
    })
    void plainDiceAreADice(String text, String printed) {
        assertThat(DiceExpression.of(text)).isEqualTo(Dice.of(text)).hasToString(printed);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "\"\"|column 1, expected a number or a die but found nothing",
                "2d6*2|column 4, expected + or - but found '*'",
                "2d6+🎲|column 5, expected a number or a die but found '🎲'",
                "2d6--1|column 5, expected a number or a die",
                "(2d6)|column 1, expected a number or a die",
                "1d20+5>=15|column 7, expected + or -",
                "4dFkh2|column 4, expected + or -",
                "4d6d1|column 5, expected l or h",
                "4d6kh5|column 6, the number kept must be from 1 to 4, but is 5",
                "4d6kh0|column 6, the number kept must be from 1 to 4",
                "4d6dl4|column 6, the number dropped must be from 0 to 3",
                "2d6>=7|column 4, this counts the dice that pass",
                "2d6=0|no face of a d6 does",
                "2d6>=|column 6, expected a face",
                "3d6!|column 4, say how many times a die may explode, as in 3d6!3",
                "d6!21|column 4, the depth must be from 1 to 20",
                "d1!2|one side cannot explode",
                "4d6!2kh3|column 6, a term may keep, drop, count or explode, but only one",
                "1d4+101d6|column 5, the count must be from 1 to 100",
                "1000000+1|column 9, the modifier must be",
                "100d6+100d6+d6|column 13, there may be at most 200 dice",
                "d2+d2+d2+d2+d2+d2+d2+d2+d2+d2+d2|column 31, there may be at most 10 terms",
                "100d1000kh50|column 1, the highest total may be at most 5000 above the lowest, but is 49950",
                "100d51+d2|column 8, the highest total may be at most 5000"
            })
    void refusesWithThePlace(String text, String why) {
        assertThat(DiceExpression.parse(text).getLeft().message()).contains(why);
        assertThatThrownBy(() -> DiceExpression.of(text)).isInstanceOf(InvalidValueException.class);
    }

    @ParameterizedTest
    @CsvSource({"4d6kh3,15869,1296", "2d20kh1,553,40", "2d20kl1,287,40", "6d10>=7,12,5", "d6!1,49,12", "4dF-d4,-5,2"})
    void hasTheKnownMean(String text, long numerator, long denominator) {
        assertThat(DiceExpression.of(text).mean()).isEqualTo(Fraction.of(numerator, denominator));
    }

    @Test
    void countsAPoolFarTooLargeToList() {
        var chances = DiceExpression.of("100d6kh50").distribution();
        Fraction fiftySixesOrMore = DiceExpression.of("100d6=6")
                .distribution()
                .filterKeys(sixes -> sixes >= 50)
                .values()
                .reduce(Fraction::plus);

        assertThat(chances.values().reduce(Fraction::plus)).isEqualTo(Fraction.ONE);
        assertThat(chances.get(50).get())
                .isEqualTo(Fraction.of(BigInteger.ONE, BigInteger.valueOf(6).pow(100)));
        assertThat(chances.get(300).get()).isEqualTo(fiftySixesOrMore);
    }

    @ParameterizedTest
    @CsvSource({
        "2d6+1,2d6+1",
        "4d6kh3,3d6+2",
        "2d20kl1,1d20-3",
        "4dF,4d3-8",
        "6d10>=7,6d2-7",
        "1d4+2d6,2d6+3",
        "d6!3,1d6+1",
        "-d6,1d6-7",
        "5,1d1+4",
        "-1000000,1d1-1000000"
    })
    void hasPlainDiceThatStandInForIt(String text, String nearest) {
        assertThat(DiceExpression.of(text).nearestDice()).isEqualTo(Dice.of(nearest));
    }

    @Test
    void aBonusGoesOnTheModifier() {
        assertThat(DiceExpression.of("4d6kh3-1").plus(3)).hasToString("4d6kh3+2");
        assertThatThrownBy(() -> DiceExpression.of("4dF+1").plus(Dice.MAX_MODIFIER))
                .isInstanceOf(InvalidValueException.class);
        assertThatThrownBy(() -> DiceExpression.of("4dF+1").plus(Integer.MAX_VALUE))
                .hasMessageContaining("bonus");
    }
}
