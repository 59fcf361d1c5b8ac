package games.referee.browser;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The set-up form shows the game in play, or says how it differs. */
class FormTest extends Page {
    @TempDir
    private Path folder;

    @Test
    void aChangeThatWasNotStartedIsMarkedUntilItIsStartedOrPutBack() {
        open("galaxy");
        start("5");
        assertThat(text("#pending")).isEmpty();
        type("seed", "6");
        find("[name=preset] [value=one-life]").click();
        String pending = "Not started. The game in play has mode: Standard; seed: 5.";
        assertThat(text("#pending")).isEqualTo(pending);
        choose("zombicide");
        assertThat(text("#pending")).isEmpty();
        assertThat(value("seed")).isEqualTo(eval("sitting.setup.seed"));
        choose("galaxy");
        assertThat(text("#pending")).isEqualTo(pending);
        assertThat(number("document.querySelectorAll('.changed').length")).isEqualTo(2);
        find("#revert").click();
        assertThat(value("preset") + " " + value("seed") + text("#pending")).isEqualTo("standard 5");

        type("seed", "6");
        BROWSER.navigate().refresh();
        assertThat(value("seed")).isEqualTo("5");
        start("");
        assertThat((String) eval("sitting.table.commandLine()")).contains("--seed " + value("seed") + " ");
    }

    @Test
    void aBadSeedIsRefusedInPlaceAndTheGameStays() {
        open("galaxy");
        start("5");
        press("2");
        for (String seed : new String[] {"9223372036854775808", "1.5", "<img src=x onerror=alert(1)>"}) {
            start(seed);
            assertThat(text("#notices")).contains("A seed is a whole number", seed);
            assertThat(find("[name=seed]").getDomAttribute("aria-invalid")).isEqualTo("true");
            assertThat(text("#pending")).contains("seed: 5");
        }
        choose("dungeon");
        assertThat(text("#notices")).isEmpty();
        choose("galaxy");
        assertThat(text("#notices")).contains("A seed is a whole number");
        assertThat(text("#step")).isEqualTo("1 / 1");
    }

    @Test
    void aRefusedLevelIsShownAsTextAndAGoodOneClearsIt() throws IOException {
        open("dungeon");
        press(" ");
        Path bad = Files.writeString(folder.resolve("<b>.txt"), "#####\n#@<é>#\n", UTF_16);
        openLevel(bad);
        assertThat(text("#notices")).contains("<b>.txt, line 2, column 4", "#@<é>#");
        assertThat(text("#notices mark")).isEqualTo("é");
        assertThat(number("document.querySelectorAll('#setup b').length")).isZero();
        assertThat(text("#pending")).contains("levels: built in");
        find("#close-level").click();
        assertThat(text("#step") + text("#notices") + text("#pending")).isEqualTo("1 / 1");

        openLevel(bad);
        openLevel(Files.writeString(folder.resolve("good.txt"), "#####\n#@ >#\n#####\n"));
        assertThat(text("#level-names") + text("#notices") + text("#pending")).isEqualTo("good.txt");
        openLevel(bad);
        assertThat(text("#pending")).contains("levels: good.txt");
        assertThat((String) eval("sitting.table.commandLine()")).endsWith("good.txt");
    }

    @Test
    void aLastLineOfOneTabIsBlank() throws IOException {
        open("dungeon");
        openLevel(Files.writeString(folder.resolve("tab.txt"), "#####\n#@ >#\n#####\n\t\n"));
        assertThat(text("#level-names") + text("#notices") + text("#pending")).isEqualTo("tab.txt");
    }

    @Test
    void aModeThatLevelFilesUndoIsNamed() throws IOException {
        open("tank");
        Path level = Files.writeString(folder.resolve("yard.txt"), "enemy: standard 0,0\n\n....\n...%\n");
        find("[name=preset] [value=random]").click();
        openLevel(level);
        assertThat(text("#notices")).contains("random plays just as campaign");
        find("[name=preset] [value=survival]").click();
        find("#start").click();
        assertThat(text("#notices")).doesNotContain("plays just as");
    }

    @Test
    void aLevelIsDecodedAsOnTheJvm() throws IOException {
        open("dungeon");
        // "#@€#r" in each encoding, a byte that Windows-1252 leaves out, and files that belie their marks.
        for (String hex : List.of(
                "2340802372",
                "2340e282ac2372",
                "efbbbf2340e282ac2372",
                "fffe23004000ac2023007200",
                "feff0023004020ac00230072",
                "2340812372",
                "fffe2300400023",
                "efbbbf23408023")) {
            byte[] bytes = HexFormat.of().parseHex(hex);
            Setup onTheJvm = new Setup("dungeon", "standard", "1");
            onTheJvm.level(hex, bytes);
            assertThat(onTheJvm.start()).isNull();
            openLevel(Files.write(folder.resolve(hex), bytes));
            assertThat(eval("JSON.stringify(sitting.report.notices)"))
                    .isEqualTo(BROWSER.executeScript(
                            "return JSON.stringify(JSON.parse(arguments[0]).notices)", onTheJvm.report()));
        }
        assertThat(text("#notices")).contains("marked as UTF-8");
    }

    private static String value(String field) {
        return find("[name=" + field + "]").getDomProperty("value");
    }
}
