package games.referee.browser;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;

/** The panels that the games share. */
class PanelsTest extends Page {
    private static final String MARKUP = "<img src=x onerror=alert(1)>";

    @Test
    void aPageOpenedAsAFilePlaysUndoesAndSeeks() {
        load(Path.of(System.getProperty("referee.page"), "index.html").toUri() + "#galaxy");
        start("42");
        press("7", "a");
        String log = text("#log");
        assertThat(log).contains("You jump to Isop.", "The enemy hits for 20.");
        await("byId('odds').textContent.includes('Hits for 550.0%1/2')");
        press("u");
        assertThat(text("#log")).doesNotContain("The enemy hits");
        find("#slider").sendKeys(Keys.HOME);
        assertThat(text("#step")).isEqualTo("0 / 2");
        find("#slider").sendKeys(Keys.END);
        assertThat(text("#log")).isEqualTo(log);
    }

    @Test
    void aButtonWorksFromTheKeyboardAndKeepsTheFocus() {
        open("dungeon");
        find("[data-name=wait]").sendKeys(Keys.ENTER);
        press(Keys.SPACE, Keys.RIGHT, "a");
        assertThat(eval("sitting.table.commands()")).isEqualTo("wait\nwait\nright\nleft\n");
        assertThat(eval("document.activeElement.dataset.name")).isEqualTo("wait");
    }

    @Test
    void aBadSeedIsRefusedInPlaceAndTheGameStays() {
        open("galaxy");
        press("2");
        for (String seed : new String[] {"9223372036854775808", "1.5", MARKUP}) {
            start(seed);
            assertThat(text("#notices")).contains("A seed is a whole number", seed);
            assertThat(find("[name=seed]").getDomAttribute("aria-invalid")).isEqualTo("true");
        }
        assertThat(text("#step")).isEqualTo("1 / 1");
    }

    @Test
    void aLevelsErrorsAreShownInPlaceAsText(@TempDir Path folder) throws IOException {
        open("dungeon");
        find("[name=level]")
                .sendKeys(Files.writeString(folder.resolve("<b>.txt"), "#####\n#@<é>#\n", UTF_16)
                        .toString());
        await("document.querySelector('#notices mark')");
        assertThat(text("#notices")).contains("<b>.txt, line 2, column 4", "#@<é>#");
        assertThat(text("#notices mark")).isEqualTo("é");
        assertThat(number("document.querySelectorAll('#setup b').length")).isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "2340802372, column 3: Unknown glyph '€'",
        "2340e282ac2372, column 3: Unknown glyph '€'",
        "efbbbf2340e282ac2372, column 3: Unknown glyph '€'",
        "fffe23004000ac2023007200, column 3: Unknown glyph '€'",
        "fffe2300400023, marked as UTF-16",
        "efbbbf23408023, marked as UTF-8"
    })
    void aLevelIsDecodedAsOnTheJvm(String hex, String notice, @TempDir Path folder) throws IOException {
        Path level = Files.write(folder.resolve("level.txt"), HexFormat.of().parseHex(hex));
        open("dungeon");
        find("[name=level]").sendKeys(level.toString());
        await("byId('notices').textContent.includes('level.txt')");
        assertThat(text("#notices")).contains(notice);
    }

    @Test
    void namesStayTextAndABadOneIsRefused() {
        open("zombicide");
        type("survivors", MARKUP + Keys.ENTER);
        press("s", "e");
        assertThat(text("#log")).contains(MARKUP);
        assertThat(text(".survivors")).contains(MARKUP);
        assertThat(number("document.images.length")).isZero();
        type("survivors", "Ana, ana" + Keys.ENTER);
        assertThat(text("#notices")).contains("survivors");
        assertThat(text("#step")).isEqualTo("2 / 2");
    }
}
