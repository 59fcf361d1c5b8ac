package games.referee.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** From a small phone up, all that play needs is on the first screenful. */
class PhoneTest extends Page {
    /** Gives what is off the screen, under something else, too small, or larger than its box. */
    private static final String CUT_OFF = """
            const all = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility({ visibilityProperty: true }));
            const isWhole = (element) => {
              const { left, right, top, bottom } = element.getBoundingClientRect();
              const [x, y] = [(left + right) / 2, (top + bottom) / 2];
              return [[left + 2, y], [right - 2, y], [x, top + 2], [x, bottom - 2]].every((point) => element.contains(document.elementFromPoint(...point)));
            };
            const spills = (element) => element.scrollWidth > element.clientWidth + 1 || element.scrollHeight > element.clientHeight + 1;
            const buttons = all("#actions .places:not(.passing) button, .touch button, .overlay button, body:not(.real-time) #undo, nav > a, nav summary");
            // A word that would be broken in two then spills.
            all("#actions button > span").forEach((label) => (label.style.overflowWrap = "normal"));
            return [
              ...[byId("stage"), ...buttons].filter((each) => !isWhole(each)).map((each) => `hidden: ${each.id || each.textContent}`),
              ...buttons.filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 28).map((each) => `small: ${each.textContent}`),
              ...[...buttons, ...all("#actions, #actions button > span, .scene, .status, .card, .overlay, #tools")].filter(spills).map((each) => `spills: ${each.id || each.className || each.textContent}`),
              ...(document.documentElement.scrollWidth > arguments[0] ? ["the page scrolls sideways"] : []),
            ];""";

    @AfterEach
    void putThePhoneAway() {
        BROWSER.executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
    }

    @ParameterizedTest
    @CsvSource({"320, 568", "568, 320", "390, 664", "1280, 720"})
    void theStageAndTheActionsOfEveryGameFit(int width, int height) {
        BROWSER.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", true));
        open("galaxy");
        for (String game : games()) {
            choose(game);
            eval("sitting.start({ seed: '3' })");
            playBot(eval("sitting.scene.isRealTime") == null ? 1 : 0);
            assertThat((List<?>) BROWSER.executeScript(CUT_OFF, width)).as(game).isEmpty();
        }
        find("#export").click();
        await("byId('export-dialog').open");
        assertThat(number("Math.round(document.querySelector('dialog form button').getBoundingClientRect().bottom)"))
                .as("the Close button")
                .isBetween(0L, (long) height);
    }
}
