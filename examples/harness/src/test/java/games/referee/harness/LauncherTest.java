package games.referee.harness;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The launch scripts' build, in an empty project where {@code ln} fails, Maven is a stand-in and no time passes. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "The scripts need bash")
class LauncherTest {
    private static final String BUILD = """
            set -eu
            root=$PWD lock=$PWD/target/build.lock
            mkdir target
            ln() { return 1; }
            sleep() { :; }
            find() { :; }
            mvn() { cp "$lock" game/target/quick/page; }
            . "$1"
            eval "$2"
            build_if_stale game page
            [ "$(cat "$product")" = $$ ] && [ ! -e "$lock" ] && echo "built under its own lock"
            """;

    @TempDir
    Path root;

    private String buildAfter(String preparation) throws IOException, InterruptedException {
        Path output = root.resolve("output.txt");
        String script = Path.of("../build.sh").toAbsolutePath().toString();
        Process bash = new ProcessBuilder("bash", "-c", BUILD, "bash", script, preparation)
                .directory(root.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        try {
            assertThat(bash.waitFor(10, SECONDS)).as("it ends").isTrue();
            return Files.readString(output);
        } finally {
            bash.descendants().forEach(ProcessHandle::destroyForcibly);
            bash.destroyForcibly();
        }
    }

    @Test
    void buildsWhereLinksCannotBeMade() throws Exception {
        assertThat(buildAfter("")).contains("built under its own lock").doesNotContain("Waiting");
    }

    @Test
    void waitsForABuildThatIsRunning() throws Exception {
        assertThat(buildAfter("echo $PPID >$lock; sleep() { rm $lock; }"))
                .containsSubsequence("Waiting for another build", "built under its own lock");
    }

    @Test
    void clearsTheLockOfABuildThatWasKilled() throws Exception {
        assertThat(buildAfter("bash -c 'echo $$' >$lock")).contains("built under its own lock");
    }

    @Test
    void clearsALockWithNoOwner() throws Exception {
        assertThat(buildAfter(": >$lock")).contains("built under its own lock");
    }

    @Test
    void givesUpOnALockThatCannotBeMade() throws Exception {
        assertThat(buildAfter("mkdir $lock")).contains("build.lock can be neither made nor cleared");
    }
}
