package games.referee.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.harness.Harness;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Whatever the level limits let start can be stored and opened again. Each run has a JVM with a heap of its own. */
@EnabledIfSystemProperty(named = "referee.slow", matches = "true")
class HugeGamesTest {
    private static final int SIDE = 2_000;

    @TempDir
    Path folder;

    @Test
    void theLargestDungeon() throws Exception {
        String levels = floor("1", "@>") + floor("2", "<>") + floor("3", "<>") + floor("4", "<");

        run("1g", 1, "play dungeon --seed 1 --save save.json --record replay.json" + levels);

        assertThat(run("1g", 0, "replay save.json")).startsWith("dungeon, 1 step");
        assertThat(run("1g", 0, "replay replay.json")).startsWith("dungeon, 1 step");
    }

    @Test
    void theLargestFloorInASmallHeap() throws Exception {
        run("256m", 5, "play dungeon --seed 1 --history 3 --save save.json" + floor("1", "@"));

        assertThat(run("256m", 0, "replay save.json")).startsWith("dungeon, 3 steps from step 2");
    }

    /** Writes a floor with 100,000 rats, and gives its flag. */
    private String floor(String name, String firstCells) throws IOException {
        List<String> rows = new ArrayList<>(List.of(firstCells + ".".repeat(SIDE - firstCells.length())));
        for (int y = 1; y < SIDE; y++) {
            rows.add(y < SIDE / 2 ? ".".repeat(SIDE) : ("r" + ".".repeat(19)).repeat(SIDE / 20));
        }
        Files.write(folder.resolve(name), rows);
        return " --level " + name;
    }

    private String run(String heap, int waits, String arguments) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command = new ArrayList<>(
                List.of(java, "-Xmx" + heap, "-cp", System.getProperty("java.class.path"), Harness.class.getName()));
        command.addAll(List.of(arguments.split(" ")));
        Path out = folder.resolve("out");
        Path err = folder.resolve("err");
        Process harness = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectInput(Files.writeString(folder.resolve("in"), "wait\n".repeat(waits))
                        .toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();

        assertThat(harness.waitFor()).as(Files.readString(err)).isZero();
        assertThat(err).content().doesNotContain("memory", "without undo");
        return Files.readString(out);
    }
}
