package games.referee.harness.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import games.referee.harness.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

class SolveCommandTest {
    @Test
    void solvesPigToTen() {
        JsonNode solved = Run.of("solve", "pig", "--set", "goal=10", "--json").last();

        assertThat(solved.get("winProbability").doubleValue()).isCloseTo(0.709424, within(5e-7));
        assertThat(solved.get("bestAction").textValue()).isEqualTo("roll");
        assertThat(solved.get("states").intValue()).isEqualTo(684);
        assertThat(solved.get("randomStart").booleanValue()).isFalse();
    }

    @Test
    @EnabledIfSystemProperty(named = "referee.slow", matches = "true")
    void solvesPigToThePublishedFigure() {
        assertThat(Run.of("solve", "pig", "--json").last().get("winProbability").doubleValue())
                .isCloseTo(0.53059, within(5e-6));
    }

    @Test
    void solvesTheLastStand() {
        assertThat(Run.of("solve", "galaxy", "--preset", "last-stand").out())
                .contains("0.227249", "The best action is 'attack'.")
                .doesNotContain("Dice were thrown");
    }

    @Test
    void saysWhenTheAnswerIsForOneThrowOfTheDice() {
        assertThat(Run.of("solve", "pig", "--set", "goal=10", "--after", "hold; roll", "--dice", "6")
                        .out())
                .contains("for the second side", "Dice were thrown");
    }

    @Test
    void ticTacToeIsADrawOfAKnownSize() {
        JsonNode solved = Run.of("solve", "tic-tac-toe", "--json").last();

        assertThat(solved.get("positions").intValue()).isEqualTo(5478);
        assertThat(solved.get("games").intValue()).isEqualTo(255_168);
        assertThat(Run.of("solve", "tic-tac-toe", "--after", "mark 5").out()).contains("it is a draw");
    }

    @Test
    void theValueOfKuhnIsTheSameForEveryDeal() {
        for (int seed = 1; seed <= 3; seed++) {
            JsonNode solved = Run.of("solve", "kuhn", "--seed", seed, "--json").last();

            assertThat(solved.get("value").doubleValue()).isCloseTo(-1 / 18.0, within(1e-5));
            assertThat(solved.get("exploitability").doubleValue()).isBetween(0.0, 0.001);
        }
        assertThat(Run.of("solve", "kuhn", "--face-up", "--json")
                        .last()
                        .get("value")
                        .doubleValue())
                .isCloseTo(0, within(1e-9));
    }

    @Test
    void tellsMixedStrategies() {
        assertThat(Run.of("solve", "kuhn", "--strategies").out())
                .contains("scores -0.055556", "'call' 33.3%, 'fold' 66.7%  {\"card\":\"queen\"");
    }

    @Test
    void refusesThreeSeatsWithSecrets() {
        Run run = Run.of("solve", "ferry", "--json");

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.last().at("/rejection/code").textValue()).isEqualTo("too-many-sides");
    }

    @Test
    void givesALineForEachValueOfASweep() {
        var lines = Run.of("solve", "pig", "--sweep", "goal=1,10", "--json").json();

        assertThat(lines).extracting(line -> line.at("/sweep/value").intValue()).containsExactly(1, 10);
        assertThat(lines.get(0).get("winProbability").doubleValue()).isCloseTo(6 / 7.0, within(1e-9));
    }

    @Test
    void saysSoPastItsStateLimit() {
        Run run = Run.of("solve", "pig", "--max-states", 1000, "--json");

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.last().at("/rejection/code").textValue()).isEqualTo("too-many-states");
        assertThat(run.err()).contains("more than 1,000 states", "--max-states");
    }
}
