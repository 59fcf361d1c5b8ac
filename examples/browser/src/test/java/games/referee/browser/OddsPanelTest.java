package games.referee.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** The odds panel and the dice calculator. */
class OddsPanelTest extends Page {
    private static final String COUNTED = "byId('dice-totals').ariaBusy === 'false'";

    private static void amid(String level) {
        open("dungeon");
        ScenesTest.play("dungeon", level);
    }

    private static void ask(String dice) {
        BROWSER.executeScript("byId('dice-text').value = arguments[0]; diceDialog.count()", dice);
    }

    @Test
    void aWholeTurnAgainstAZombieIsCountedExactly() {
        amid("###\n#@#\n#z#\n###");
        await("byId('odds').ariaBusy === 'false'");
        assertThat(text("#odds-panel h2")).isEqualTo("Exact odds down");
        assertThat(text("#odds")).contains("You, after the whole turn", "Zombie below", "Killed");
    }

    @Test
    void theEndOfARoundInAHordeIsCountedExactly() {
        open("zombicide");
        find("[name=preset] [value=classic]").click();
        type("survivors", "A, B, C, D" + Keys.ENTER);
        eval("sitting.preview('end-round')");
        await("byId('odds').ariaBusy === 'false'");
        assertThat(text("#odds-panel h2")).isEqualTo("Exact odds end-round");
        assertThat(number("byId('odds').querySelectorAll('table').length")).isEqualTo(4);
    }

    @Test
    void playGoesOnWhileATurnThatIsTooDearIsCounted() {
        amid("zzzzz\nzzzzz\nzz@zz\nzzzzz\nzzzzz");
        await("byId('odds').textContent.includes('Counting…')");
        assertThat(text("#odds-title")).isEqualTo("Rough odds");
        press(Keys.SPACE);
        assertThat(text("#step")).isEqualTo("1 / 1");
    }

    @Test
    void theCalculatorGivesKnownOddsAndNamesAMistake() {
        open("galaxy");
        find("#dice").click();
        assertThat(text("#dice-summary")).startsWith("4d6kh3 gives 3 to 18, and 12.245 on average.");
        press("2d6");
        assertThat(text("#dice-totals")).contains("716.7%58.3%1/6");
        press("<img>");
        assertThat(text("#dice-summary")).contains("<img>");
        assertThat(text("#dice-totals")).isEmpty();
        assertThat(text("#step")).as("keys typed here are not the game's").isEqualTo("0 / 0");
    }

    @Test
    void manyDiceAreLeftToAWorkerAndALaterQuestionWins() {
        open("galaxy");
        find("#dice").click();
        assertThat(
                        eval(
                                "(byId('dice-text').value = '100d20kh2', diceDialog.count(), byId('dice-summary').textContent)"))
                .isEqualTo("100d20kh2 gives 2 to 40. Counting…");
        ask("20d6");
        await(COUNTED);
        assertThat(text("#dice-summary")).startsWith("20d6 gives 20 to 120, and 70 on average.");
        ask("100d100");
        assertThat(text("#dice-summary")).contains("too many totals");
    }

    @Test
    void theErrorOfAStoppedWorkerDoesNotEndALaterCount() {
        open("galaxy");
        find("#dice").click();
        BROWSER.executeScript("""
                diceDialog.count(byId('dice-text').value = '100d20kh2');
                const stopped = diceDialog.counter.worker;
                diceDialog.count(byId('dice-text').value = '20d6');
                stopped.dispatchEvent(new ErrorEvent('error', { message: 'It was cut short.' }));
                """);
        await(COUNTED);
        assertThat(text("#dice-summary")).startsWith("20d6 gives 20 to 120, and 70 on average.");
    }

    @Test
    void aPageOpenedAsAFileSaysWhyItCannotCountLonger() {
        load(Path.of(System.getProperty("referee.page"), "index.html").toUri() + "#galaxy");
        find("#dice").click();
        ask("100d20kh2");
        await(COUNTED);
        assertThat(text("#dice-summary")).contains("needs the page to come from a web server");
    }
}
