package games.referee.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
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
