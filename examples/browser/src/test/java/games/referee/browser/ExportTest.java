package games.referee.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.harness.Harness;
import games.referee.harness.Io;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.json.Json;

/** What the export dialog shows, given to the harness, reaches the position that the page shows. */
class ExportTest extends Page {
    @TempDir
    private Path folder;

    @Test
    void galaxyAfterGoingBack() throws IOException {
        open("galaxy");
        start("-9223372036854775808");
        press("2aaaa", "uu", "5aaa", "u");
        assertThat(replay()).isEqualTo("set-galaxy andromeda\nattack\nattack\nset-galaxy shiar\nattack\nattack\n");
    }

    @Test
    void dungeonOnALevelWithALegend() throws IOException {
        Path level = Files.writeString(folder.resolve("-Ana's cave.txt"), "########\n#& r $ #\n# ?  r>#\n########\n");
        open("dungeon");
        find("[name=level]").sendKeys(level.toString());
        await("byId('notices').textContent.includes('line 2, column 2')");
        find("[name=ignoreUnknown]").click();
        type("legend", "&=player");
        start("9007199254740993");
        press("b");
        await("sitting.frame.status === 'won'");
        assertThat(replay()).contains("right");
    }

    @Test
    void zombicideWithAwkwardNames() throws IOException {
        open("zombicide");
        type("survivors", "[O'Neil] $HOME, Åsa Öberg, Оксана");
        start("5");
        find("#pace").sendKeys("16");
        find("#bot").click();
        await("sitting.frame.view.round > 3");
        assertThat(replay()).contains("end-round", "\"Åsa Öberg\"");
    }

    @Test
    void tankForTwo() throws IOException {
        open("tank");
        find("[data-name=players-2]").click();
        find("[data-name=random]").click();
        keyboard().keyDown(Keys.UP).keyDown("f").perform();
        await("sitting.frame.step > 40");
        keyboard().keyUp(Keys.UP).keyUp("f").sendKeys(Keys.ESCAPE).perform();
        await("sitting.frame.status === 'abandoned'");
        assertThat(replay()).containsPattern("tick \\d+ up / fire\n").endsWith("quit\n");
    }

    /** Gives the commands, once they are seen to replay. */
    private String replay() throws IOException {
        find("#export").click();
        await("byId('export-dialog').open");
        String commands = find("#commands").getDomProperty("value");
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        Io io = Io.of(new ByteArrayInputStream(commands.getBytes(UTF_8)), out, err);
        assertThat(Harness.run(io, arguments(text("#command-line"))))
                .as(err.toString(UTF_8))
                .isZero();

        List<String> lines = out.toString(UTF_8).lines().toList();
        assertThat(lines).allMatch(line -> line.startsWith("{\"ok\":true"));
        Map<?, ?> onJvm = new Json().toType(lines.get(lines.size() - 1), Map.class);
        Map<?, ?> inPage = new Json().toType((String) eval("sitting.table.frame()"), Map.class);
        assertThat(compare("", inPage, onJvm)).as("values compared").isGreaterThan(6);
        return commands;
    }

    /** Lets a real shell split the line. */
    private String[] arguments(String line) throws IOException {
        String words = line.substring("examples/run".length(), line.lastIndexOf(" < "));
        Path script = Files.writeString(folder.resolve("split.sh"), "printf '%s\\n' " + words + " --json");
        byte[] printed = new ProcessBuilder("sh", script.toString())
                .start()
                .getInputStream()
                .readAllBytes();
        return Stream.of(new String(printed, UTF_8).split("\n", 0))
                .map(word -> word.startsWith("./") ? folder.resolve(word).toString() : word)
                .toArray(String[]::new);
    }

    /** Asserts that the two agree wherever both have a key, and counts the values. */
    private static int compare(String path, Object inPage, Object onJvm) {
        if (inPage instanceof Map<?, ?> ours && onJvm instanceof Map<?, ?> theirs) {
            return ours.keySet().stream()
                    .filter(theirs::containsKey)
                    .mapToInt(key -> compare(path + "." + key, ours.get(key), theirs.get(key)))
                    .sum();
        }
        if (inPage instanceof List<?> ours && onJvm instanceof List<?> theirs) {
            assertThat(ours).as(path).hasSameSizeAs(theirs);
            return IntStream.range(0, ours.size())
                    .map(i -> compare(path + "[" + i + "]", ours.get(i), theirs.get(i)))
                    .sum();
        }
        assertThat(inPage).as(path).isEqualTo(onJvm);
        return 1;
    }
}
