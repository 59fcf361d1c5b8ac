package com.example.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.json.Json;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Submits the built jar to a master with two executor processes, on loopback. They have only Spark on their class path. */
class ClusterIT {
    private static final Path SPARK_HOME = Path.of("target/spark").toAbsolutePath();

    @Test
    void separateExecutorsGiveWhatOneSimulationGives(@TempDir Path folder) throws Exception {
        Path events = Files.createDirectory(folder.resolve("events"));
        Path out = folder.resolve("out.txt");
        Path err = folder.resolve("err.txt");
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                SPARK_HOME.resolve("jars") + "/*",
                "org.apache.spark.deploy.SparkSubmit",
                "--master=local-cluster[2,1,1024]",
                "--conf=spark.ui.enabled=false",
                "--conf=spark.master.rest.enabled=false",
                "--conf=spark.scheduler.minRegisteredResourcesRatio=1",
                "--conf=spark.eventLog.enabled=true",
                "--conf=spark.eventLog.compress=false",
                "--conf=spark.eventLog.rolling.enabled=false",
                "--conf=spark.eventLog.dir=" + events.toUri(),
                "target/sweep.jar"));
        command.addAll(List.of(
                "tank --preset random --bot hunter --games 40 --tasks 8 --seed 9 --sweep player.lives=1,2 --json"
                        .split(" ", -1)));
        var submit = new ProcessBuilder(command).redirectOutput(out.toFile()).redirectError(err.toFile());
        submit.environment()
                .putAll(Map.of(
                        "SPARK_HOME", SPARK_HOME.toString(),
                        "SPARK_SCALA_VERSION", "2.13",
                        "SPARK_LOCAL_IP", "127.0.0.1",
                        "JAVA_HOME", System.getProperty("java.home"),
                        "JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1"));

        Process driver = submit.start();
        try {
            assertThat(driver.waitFor(4, TimeUnit.MINUTES)).as("it ends").isTrue();
        } finally {
            driver.descendants().forEach(ProcessHandle::destroy);
            driver.destroy();
        }

        assertThat(driver.exitValue()).as(Files.readString(err)).isZero();
        assertThat(Files.readAllLines(out)).containsExactly(inOneRun("player.lives=1"), inOneRun("player.lives=2"));
        try (Stream<Path> logs = Files.list(events)) {
            assertThat(Files.readAllLines(logs.findFirst().orElseThrow()))
                    .filteredOn(event -> event.contains("SparkListenerTaskEnd"))
                    .anyMatch(task -> task.contains("\"Executor ID\":\"0\""))
                    .anyMatch(task -> task.contains("\"Executor ID\":\"1\""));
        }
    }

    private static String inOneRun(String setting) {
        var study = new Study("tank", "random", List.of(setting), "hunter", 9, 100_000);
        return Json.write(
                new Main.Line(setting, study.simulation().run(40).get().data()));
    }
}
