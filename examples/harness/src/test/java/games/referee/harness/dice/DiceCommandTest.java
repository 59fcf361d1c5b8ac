package games.referee.harness.dice;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import games.referee.harness.Run;
import org.junit.jupiter.api.Test;

class DiceCommandTest {
    @Test
    void chartsEachTotalWithTheChanceOfAtLeastIt() {
        assertThat(Run.of("dice", "2d4kh1").out()).isEqualTo("""
                2d4kh1: from 1 to 4, mean 3.13
                Total    Chance  At least
                    1     6.25%   100.00%  ██████
                    2    18.75%    93.75%  █████████████████
                    3    31.25%    75.00%  █████████████████████████████
                    4    43.75%    43.75%  ████████████████████████████████████████
                """);
    }

    @Test
    void neverRoundsToImpossibleOrCertain() {
        assertThat(Run.of("dice", "10d6").out())
                .contains("10    <0.01%   100.00%", "11    <0.01%   >99.99%", "60    <0.01%    <0.01%");
    }

    @Test
    void aWideChartSharesRows() {
        assertThat(Run.of("dice", "2d1000").out()).contains("2 to 3 ").hasLineCount(1_002);
    }

    @Test
    void jsonIsExact() {
        JsonNode dice = Run.of("dice", "d6!1", "-", "1", "--json").last();

        assertThat(dice.get("min").intValue()).isZero();
        assertThat(dice.get("max").intValue()).isEqualTo(11);
        assertThat(dice.get("mean").textValue()).isEqualTo("37/12");
        assertThat(dice.at("/outcomes/5/total").intValue()).isEqualTo(6);
        assertThat(dice.at("/outcomes/5/probability").textValue()).isEqualTo("1/36");
    }

    @Test
    void badDiceAreAUsageError() {
        Run run = Run.of("dice", "4d6kh5");

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains("column 6");
    }
}
