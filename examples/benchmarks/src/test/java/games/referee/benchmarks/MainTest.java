package games.referee.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import io.vavr.collection.List;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class MainTest {
    /** A floor takes 2 ± 0.6 ns, and everything else 7 ± 2.8 ns and 900 bytes. */
    private static final Meter FIXED = new Meter() {
        @Override
        public Estimate nanos(Case benchmark) {
            return benchmark.toString().contains("Floor") ? new Estimate(2, 0.6) : new Estimate(7, 2.8);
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
                "errors":{"pigOverFloor":1.750,"galaxyOverFloor":1.750,"dungeonOverFloor":1.750,\
                "tankBytesPerTick":0.000,"zombicideBytesPerAttack":0.000}}""");
    }

    @Test
    void theTableSaysWhichTargetsAreMissed() {
        assertThat(run(effort -> FIXED, "threads", "headline")).isZero();
        assertThat(text(out).lines().map(line -> line.substring(line.indexOf("target"))))
                .containsExactly(
                        "target ≤ 3.00: MISSED",
                        "target ≤ 4.00: met",
                        "target ≤ 5.00: met",
                        "target ≤ 1,500: met",
                        "target ≤ 600: MISSED",
                        "target ≥ 1.70: MISSED");
    }

    @Test
    void anUnknownArgumentIsNamed() {
        assertThat(run(effort -> FIXED, "--quik")).isEqualTo(2);
        assertThat(text(err)).startsWith("Unknown argument '--quik'. Did you mean '--quick'?");
        assertThat(text(out)).isEmpty();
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
