package com.example.shrunk;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Runs the host before and after ProGuard, each in a JVM of its own. */
class ShrunkIT {
    private static final Path STORED = Path.of("../../harness/src/test/resources/compatibility");

    /** The services files of the example games. */
    private static final List<String> EXAMPLES = Stream.of("pig", "mods", "tabletop")
            .map(name -> "../../" + name + "/src/main/resources")
            .toList();

    private static List<String> whole = List.of();
    private static List<String> shrunk = List.of();

    @BeforeAll
    static void runBoth() throws IOException, InterruptedException {
        whole = run("whole");
        shrunk = run("shrunk");
    }

    @Test
    void bothWriteTheSame() {
        assertThat(shrunk.size()).isEqualTo(whole.size());
        for (int line = 0; line < whole.size(); line++) {
            assertThat(shrunk.get(line)).as("line %d", line + 1).isEqualTo(whole.get(line));
        }
        for (String id : List.of("galaxy", "dungeon", "zombicide", "tank", "pig", "minefield-tank", "leduc")) {
            assertThat(linesOf(id + " frame")).as(id).isNotEmpty();
        }
    }

    @Test
    void everyStoredSaveOpensAndItsReplayPlays() throws IOException {
        assertThat(storedFiles()).hasSizeGreaterThanOrEqualTo(44);
        for (Path file : storedFiles()) {
            assertThat(linesOf(file.getFileName() + " opened")).as("%s", file).hasSize(1);
        }
    }

    @Test
    void theHostsOwnGameKeepsItsCommandsAndKeys() {
        assertThat(linesOf("lighthouse resupply")).singleElement().asString().contains(": accepted");
        assertThat(linesOf("lighthouse loaded")).singleElement().asString().contains("shipsGuided", "burn high");
        assertThat(String.join("", linesOf("lighthouse frame")))
                .contains("{\"type\":\"ship-passed\",\"flame\":\"high\",\"oilLeft\":", "{\"type\":\"thick-fog\"}");
    }

    @Test
    void theHostsOwnModSavesWhatItKeeps() {
        assertThat(linesOf("salvage loaded").get(0)).containsPattern("\"wrecks\":[1-9]\\d*,\"crates\":\\d");
    }

    @Test
    void theJarIsShrunkAndObfuscated() throws IOException {
        String[] withoutNames = {
            "io/vavr/collection/Vector.class",
            "games/referee/lab/Simulation.class",
            "games/referee/dungeon/play/EnemyTurn.class",
            "games/referee/json/Saves.class"
        };

        assertThat(entriesOf("whole")).contains(withoutNames);
        assertThat(entriesOf("shrunk")).doesNotContain(withoutNames).contains("games/referee/dungeon/play/a.class");
        assertThat(Files.size(Path.of("target/shrunk.jar")))
                .isLessThan(Files.size(Path.of("target/whole.jar")) * 2 / 3);
    }

    private static List<String> linesOf(String subject) {
        return shrunk.stream().filter(line -> line.startsWith(subject + ": ")).toList();
    }

    private static List<String> entriesOf(String jar) throws IOException {
        try (var zip = new ZipFile("target/" + jar + ".jar")) {
            return zip.stream().map(ZipEntry::getName).toList();
        }
    }

    private static List<Path> storedFiles() throws IOException {
        try (Stream<Path> files = Files.list(STORED)) {
            return files.sorted().toList();
        }
    }

    private static List<String> run(String jar) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                "target/" + jar + ".jar" + File.pathSeparator + String.join(File.pathSeparator, EXAMPLES),
                Main.class.getName()));
        storedFiles().forEach(file -> command.add(file.toString()));
        Path out = Path.of("target", jar + ".out");
        Path err = Path.of("target", jar + ".err");
        Process host = new ProcessBuilder(command)
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();

        assertThat(host.waitFor()).as(Files.readString(err)).isZero();
        return Files.readAllLines(out);
    }
}
