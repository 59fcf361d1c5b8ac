package games.referee.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UnreadableLevelTest {
    @Test
    void aProgramGetsItsLineOfJson(@TempDir Path folder) {
        Path file = folder.resolve("lost.txt");
        Run run = Run.of("check-level", "dungeon", file, "--json");

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.json()).hasSize(1);
        assertThat(run.last().get("ok").asBoolean(true)).isFalse();
        assertThat(run.last().at("/problems/0/source").asText()).isEqualTo(file.toString());
        assertThat(run.last().at("/problems/0/message").asText()).contains("no such file");
    }

    @Test
    void aPersonGetsOnlyTheMessage(@TempDir Path folder) {
        Run run = Run.of("check-level", "dungeon", folder);

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("is a folder");
    }
}
