package games.referee.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GoldenTest {
    private final Golden<Race.State, Race.Move, String> golden = Golden.of(
                    new Race().ruleSet().game(), 42)
            .commands("rest", "rest", "cheat")
            .playedBy("runner", 1);

    @Test
    void readsAsATranscript() {
        assertThat(golden.text()).isEqualTo("""
                # race, seed 42
                  at 0
                  off
                > rest  (2 times)
                > cheat
                  [no-cheating] No.
                > run
                  ran 5
                # ongoing after 3 steps, RNG seeded:-7046029254386353089
                  at 5
                """);
    }

    @Test
    void isWrittenOnRequestAndThenCompared(@TempDir Path folder) {
        Path file = folder.resolve("golden/race.txt");
        String asked = System.getProperty("referee.golden", "");
        try {
            System.setProperty("referee.golden", "");
            assertThatThrownBy(() -> golden.check(file)).hasMessageContainingAll("missing", "-Dreferee.golden=rewrite");
            System.setProperty("referee.golden", "rewrite");
            golden.check(file);
            System.setProperty("referee.golden", "");
            golden.check(file);
            assertThatThrownBy(() -> golden.commands("walk").check(file)).hasMessageContainingAll("line 9", "> walk");
        } finally {
            System.setProperty("referee.golden", asked);
        }
    }
}
