package games.referee.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** Held keys in real time. The enemy is walled in, so the game goes on however slow the machine is. */
class TankPageTest extends Page {
    private static final String PLAYER = "sitting.frame.view.players[0]";

    @BeforeEach
    void startOnASafeField(@TempDir Path folder) throws IOException {
        String level = "name: <i>Yard</i>\nenemy: standard 0,0\n\n.X...\nXX...\n.....\n...%.\n";
        open("tank");
        find("[name=level]")
                .sendKeys(Files.writeString(folder.resolve("yard.txt"), level).toString());
        await("sitting.frame.view.grid.length === 4 && sitting.frame.step > 0");
    }

    @AfterEach
    void releaseKeys() {
        BROWSER.resetInputState();
    }

    @Test
    void theDirectionHeldLongestWinsAndCtrlFires() {
        keyboard().keyDown(Keys.UP).keyDown(Keys.LEFT).perform();
        await(PLAYER + ".y === 40");
        assertThat(eval(PLAYER + ".facing")).isEqualTo("up");
        keyboard().keyUp(Keys.UP).perform();
        await(PLAYER + ".x === 240");
        keyboard().keyDown(Keys.CONTROL).keyUp(Keys.CONTROL).perform();
        await("byId('log').textContent.includes('Player 1 fires left.')");
        assertThat(text("#log")).contains("<i>Yard</i>");
        await("document.querySelector('[data-status=FPS]').textContent > 0");
    }

    @Test
    void losingTheFocusPausesAndReleasesTheKeys() {
        keyboard().keyDown(Keys.RIGHT).perform();
        await(PLAYER + ".x > 350");
        // The driver makes a headless window believe that it always has the focus.
        eval("dispatchEvent(new Event('blur'))");
        assertThat(eval("sitting.frame.view.paused")).isEqualTo(true);
        long paused = number("sitting.frame.step");
        press("p");
        await("sitting.frame.step > " + (paused + 5));
        press("p");
        await("sitting.frame.view.paused");
        assertThat((String) eval("sitting.table.commands()")).matches("(?s).*right\npause\nresume\ntick \\d+\npause\n");
    }

    @Test
    void theSliderGoesBackAndPlayGoesOnFromThere() {
        keyboard().keyDown(Keys.LEFT).perform();
        await(PLAYER + ".x === 40");
        keyboard().keyUp(Keys.LEFT).perform();
        find("#slider").sendKeys(Keys.HOME, Keys.RIGHT);
        assertThat(text(".ending b")).isEqualTo("Rewound");
        assertThat(number(PLAYER + ".x")).isGreaterThan(340);
        find("[data-name=resume]").click();
        press("m", Keys.ESCAPE);
        await("document.querySelector('.overlay h3')?.textContent === 'You quit'");
        assertThat(find("#mute").getDomAttribute("aria-pressed")).isEqualTo("true");
        assertThat(number(PLAYER + ".x")).isGreaterThan(340);
    }

    @Test
    void aPhoneHasTouchControls() {
        BROWSER.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", 360, "height", 760, "deviceScaleFactor", 1, "mobile", false));
        try {
            keyboard().clickAndHold(find("[data-code=ArrowLeft]")).perform();
            await(PLAYER + ".x < 350");
            keyboard().release().click(find(".fire")).perform();
            await("byId('log').textContent.includes('Player 1 fires left.')");
        } finally {
            BROWSER.executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
        }
    }
}
