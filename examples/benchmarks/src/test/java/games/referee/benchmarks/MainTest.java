package games.referee.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import io.vavr.collection.List;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MainTest {
    /** A floor takes 2 ± 0.6 ms, the long benchmark one sample of 2 s, and all else 7 ± 2.8 ms and 900 bytes. */
    private static final Meter FIXED = new Meter() {
        @Override
        public Estimate nanos(Case benchmark) {
            if (benchmark.isLong()) {
                return new Estimate(2e9, Double.NaN);
            }
            return benchmark.toString().contains("Floor") ? new Estimate(2e6, 0.6e6) : new Estimate(7e6, 2.8e6);
        }

        @Override
        public Estimate against(String classPath, Case step) {
            return new Estimate(step.equals(Case.step(Scene.TANK_GAMES)) ? 1.06 : 1, 0.01);
        }

        @Override
        public Estimate bytes(Case benchmark) {
            return Estimate.exactly(900);
        }
    };

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    @Test
    void quickJsonIsOneObjectOfTheHeadlineFigures() {
        assertThat(run(effort -> FIXED, "--quick", "--json")).isZero();
        assertThat(text(out).strip()).isEqualTo("""
                {"pigOverFloor":3.500,"galaxyOverFloor":3.500,"dungeonOverFloor":3.500,\
                "tankBytesPerTick":900.000,"zombicideBytesPerAttack":900.000,\
                "pigPlayoutOverFloor":3.500,"galaxyPlayoutOverFloor":3.500,"dungeonPlayoutOverFloor":3.500,\
                "mergedOverUnmerged":0.00350,"keepHighestMillis":7.000,"diceBattleMillis":7.000,\
                "rollbackOverFrame":0.420,\
                "errors":{"pigOverFloor":1.750,"galaxyOverFloor":1.750,"dungeonOverFloor":1.750,\
                "tankBytesPerTick":0.00000,"zombicideBytesPerAttack":0.00000,\
                "pigPlayoutOverFloor":1.750,"galaxyPlayoutOverFloor":1.750,"dungeonPlayoutOverFloor":1.750,\
                "mergedOverUnmerged":null,"keepHighestMillis":2.800,"diceBattleMillis":2.800,\
                "rollbackOverFrame":0.168}}""");
    }

    @Test
    void theTableSaysWhichTargetsAreMissed() {
        assertThat(run(effort -> FIXED, "threads", "headline")).isZero();
        assertThat(text(out)
                        .lines()
                        .map(line -> line.substring(line.indexOf('±')).replaceAll(" +", " ")))
                .containsExactly(
                        "± 1.75",
                        "± 1.75",
                        "± 1.75 target ≤ 5.00: met",
                        "± 0 target ≤ 1,500: met",
                        "± 0",
                        "± 1.75 target ≤ 2.00: MISSED",
                        "± 1.75 target ≤ 4.00: met",
                        "± 1.75 target ≤ 3.00: MISSED",
                        "± ? target ≤ 0.0050: met",
                        "± 2.80 target ≤ 30.00: met",
                        "± 2.80 target ≤ 100.00: met",
                        "± 0.17 target ≤ 0.01: MISSED",
                        "± 0.57 target ≥ 1.70: MISSED");
    }

    @Test
    void anUnknownArgumentIsNamed() {
        assertThat(run(effort -> FIXED, "--quik")).isEqualTo(2);
        assertThat(text(err)).startsWith("Unknown argument '--quik'. Did you mean '--quick'?");
        assertThat(text(out)).isEmpty();
    }

    @Test
    void anotherBuildIsAllThatIsMeasuredWhenOneIsNamed(@TempDir Path folder) throws IOException {
        String jar = Files.createFile(folder.resolve("old.jar")).toString();
        assertThat(run(effort -> FIXED, "--against", jar, "--quick")).isZero();
        assertThat(text(out).lines().map(line -> line.replaceAll(":.*:", "")))
                .containsExactly(
                        "pig met",
                        "galaxy met",
                        "dungeon met",
                        "zombicide met",
                        "tank MISSED",
                        "zombicideWithMenu met");
    }

    @Test
    void aBuildThatIsMissingOrHasNoBenchmarksIsNamed(@TempDir Path folder) throws IOException {
        assertThat(run(effort -> FIXED, "--against")).isEqualTo(2);
        assertThat(run(effort -> FIXED, "--against", "no.jar")).isEqualTo(2);
        String empty = Files.createFile(folder.resolve("empty.jar")).toString();
        assertThat(run(effort -> new JmhMeter(Effort.SMOKE, printer(err)), "--against", empty))
                .isEqualTo(1);
        assertThat(text(err)).contains("'no.jar' is not a file", "Cannot run the benchmarks in " + empty);
    }

    @Test
    void thisBuildRunsBesideItself() {
        Estimate ratio = SideBySide.ratio(
                Case.menuAndStep(Scene.PIG_GAMES), System.getProperty("java.class.path"), Effort.SMOKE);
        assertThat(ratio.mean()).isPositive();
    }

    @Test
    void everyBenchmarkRuns() {
        assertThat(run(effort -> new JmhMeter(Effort.SMOKE, printer(err)), "--json"))
                .as(() -> text(err))
                .isZero();
        for (Figure figure : List.of(Group.values()).flatMap(Group::figures)) {
            assertThat(text(out)).containsPattern('"' + figure.key() + "\":\\d+\\.\\d+");
        }
        assertThat(text(err)).contains(List.of(Scene.values()).map(scene -> "scene=" + scene + " "));
    }

    private int run(Function<Effort, Meter> meters, String... arguments) {
        return Main.run(List.of(arguments), meters, printer(out), printer(err));
    }

    private static PrintStream printer(ByteArrayOutputStream bytes) {
        return new PrintStream(bytes, true, StandardCharsets.UTF_8);
    }

    private static String text(ByteArrayOutputStream bytes) {
        return bytes.toString(StandardCharsets.UTF_8);
    }
}
