package games.referee.harness.lab;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import games.referee.core.Fraction;
import games.referee.harness.Run;
import io.vavr.collection.Vector;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Predicate;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

class OddsCommandTest {
    private Path rat;

    @BeforeEach
    void writeALoneRatInTheOpen(@TempDir Path folder) throws IOException {
        rat = Files.writeString(folder.resolve("rat.txt"), "######\n#....#\n#.@r.#\n#....#\n######\n");
    }

    private static Fraction chanceThat(JsonNode odds, Predicate<JsonNode> test) {
        Fraction sum = Fraction.ZERO;
        for (JsonNode outcome : odds.get("outcomes")) {
            String[] parts = outcome.get("probability").textValue().split("/", -1);
            sum = test.test(outcome) ? sum.plus(Fraction.of(new BigInteger(parts[0]), new BigInteger(parts[1]))) : sum;
        }
        return sum;
    }

    private static boolean isWon(JsonNode outcome) {
        return outcome.get("status").textValue().equals("won");
    }

    @Test
    void groupsBranchesByStatusAndView() {
        JsonNode odds = Run.of("odds", "galaxy", "--preset", "last-stand", "--action", "attack", "--json")
                .last();

        assertThat(odds.get("exact").booleanValue()).isTrue();
        assertThat(odds.get("outcomes").findValuesAsText("probability")).containsExactly("1/2", "1/2");
        assertThat(odds.at("/outcomes/1/view/enemy/health").intValue()).isEqualTo(90);
        assertThat(odds.at("/outcomes/1/decimal").doubleValue()).isEqualTo(0.5);
    }

    @Test
    void drawsABarForEachOfAFewOutcomes() {
        Run run = Run.of("odds", "galaxy", "--preset", "last-stand", "--action", "attack", "--seed", 1);

        assertThat(run.out()).isEqualTo("""
                Odds of 'attack' in galaxy, seed 1
                Exact: 2 outcomes that the player can tell apart.

                Always
                  ship.health 100 → 90

                  50.0%  1/2  ██████████            nothing else
                  50.0%  1/2  ██████████            enemy.health 100 → 90
                """);
    }

    @Test
    void startsFromThePositionAfterSomeCommands() {
        Run run = Run.of(
                "odds",
                "pig",
                "--set",
                "goal=12",
                "--dice",
                "3,4",
                "--after",
                " roll ;ROLL;",
                "--action",
                "roll",
                "--json");
        assertThat(chanceThat(run.last(), OddsCommandTest::isWon)).hasToString("1/3");
    }

    @Test
    void oneBlowOnARatHasItsKnownOdds() {
        Object[] command = {
            "odds", "dungeon", "--level", rat, "--set", "enemyKinds.rat.behaviour=stand", "--action", "right"
        };
        JsonNode odds = Run.of(with(command, "--json")).last();

        assertThat(chanceThat(odds, OddsCommandTest::isWon)).hasToString("5/108");
        assertThat(chanceThat(odds, outcome -> outcome.at("/view/enemies/0/hp").intValue() == 10))
                .hasToString("5/54");
        assertThat(chanceThat(odds, outcome -> true)).isEqualTo(Fraction.ONE);
        assertThat(Run.of(command).out())
                .contains("enemies[#1].hp, now 10", "player.hp, now 100")
                .containsPattern("5/54 .* 10 \\(no change\\)")
                .containsPattern("5/108 .* gone");
    }

    @Test
    void aWholeTurnKillsARatWithItsKnownChance() {
        Run run = Run.of("odds", "dungeon", "--level", rat, "--action", "right", "--json");
        assertThat(chanceThat(run.last(), OddsCommandTest::isWon)).hasToString("6947/46656");
    }

    @Test
    void labelsAnEstimateWhenAPackOfRatsHasMillionsOfWaysToMove() throws IOException {
        Files.writeString(
                rat, "#" + ".".repeat(40) + "\n@..r......" + ".r.".repeat(10) + "\n" + ".".repeat(40) + "#\n");
        Object[] command = {"odds", "dungeon", "--level", rat, "--action", "wait", "--samples", 500, "--seed", 1};
        JsonNode odds = Run.of(with(command, "--json")).last();

        assertThat(odds.get("exact").booleanValue()).isFalse();
        assertThat(odds.get("samples").intValue()).isEqualTo(500);
        assertThat(odds.get("outcomes"))
                .hasSize(4)
                .allMatch(it -> it.at("/interval/0").doubleValue() < 0.25
                        && it.at("/interval/1").doubleValue() > 0.25);
        assertThat(Run.of(command).out()).contains("An estimate from 500 samples", "In every sample");
    }

    @Test
    @EnabledIfSystemProperty(named = "referee.slow", matches = "true")
    void aTurnBetweenTwoRatsIsExact() throws IOException {
        Files.writeString(rat, "#####\n#...#\n#r@r#\n#...#\n#####\n");
        assertThat(Run.of("odds", "dungeon", "--level", rat, "--action", "right")
                        .out())
                .contains("Exact: ");
    }

    @Test
    void aHordesRoundIsExact() {
        JsonNode odds = Run.of(
                        "odds",
                        "zombicide",
                        "--set",
                        "survivors=Ana,Bo,Cy,Di",
                        "zombiesPerSurvivor=5",
                        "--action",
                        "end-round",
                        "--json")
                .last();
        assertThat(odds.get("exact").booleanValue()).isTrue();
        assertThat(chanceThat(odds, outcome -> true)).isEqualTo(Fraction.ONE);
    }

    @Test
    void givesTheChanceOfEachKindOfEventIfAsked() {
        Object[] command = {"odds", "pig", "--action", "roll", "--events"};
        JsonNode busted = Run.of(with(command, "--json")).last().at("/events/0");

        assertThat(busted.get("type").textValue()).isEqualTo("busted");
        assertThat(busted.get("probability").textValue()).isEqualTo("1/6");
        assertThat(Run.of(command).out()).containsPattern("1/6 .* busted");
    }

    @Test
    void namesTheCommandThatIsWrong() {
        Run mistyped = Run.of("odds", "pig", "--after", "hold; rol", "--action", "roll");
        Run refused = Run.of("odds", "galaxy", "--action", "attack", "--json");

        assertThat(mistyped.exitCode()).isEqualTo(2);
        assertThat(mistyped.err()).contains("--after, command 2", "Did you mean 'roll'?");
        assertThat(refused.exitCode()).isEqualTo(1);
        assertThat(refused.last().get("ok").booleanValue()).isFalse();
        assertThat(refused.err()).startsWith("--action ('attack'): ");
    }

    private static Object[] with(Object[] command, Object more) {
        return Vector.of(command).append(more).toJavaArray();
    }
}
