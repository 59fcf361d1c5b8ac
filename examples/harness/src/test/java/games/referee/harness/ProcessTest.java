package games.referee.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What only a real process can show. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "Windows has no SIGTERM")
class ProcessTest {
    @Test
    @Timeout(60)
    void answersAtOnceInUtf8AndSavesWhenTerminated(@TempDir Path folder) throws IOException, InterruptedException {
        Path save = folder.resolve("save.json");
        ProcessBuilder builder = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Harness.class.getName(),
                "play",
                "zombicide",
                "--json",
                "--save=" + save);
        builder.environment().put("LC_ALL", "C");
        Process process = builder.start();
        try (BufferedReader answers = process.inputReader(UTF_8)) {
            answers.readLine();
            process.getOutputStream().write("join Оксана\n".getBytes(UTF_8));
            process.getOutputStream().flush();
            String answer = answers.readLine();

            process.toHandle().destroy();

            assertThat(process.waitFor()).isEqualTo(143);
            assertThat(answer).contains("Оксана");
            assertThat(Run.of("play", "zombicide", "--load", save, "--json")
                            .last()
                            .get("fingerprint"))
                    .isEqualTo(Run.parse(answer).get("fingerprint"));
        } finally {
            process.destroyForcibly();
        }
    }
}
