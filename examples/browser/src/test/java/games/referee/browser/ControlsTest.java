package games.referee.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** Buttons, keys, the focus and announcements. */
class ControlsTest extends Page {
    /** Plays by the bot, and gives each button that is found in another place or with another key than a step before. */
    private static final String MOVED = """
            const places = () => new Map([...byId("actions").querySelectorAll("button:not(.vacant)")].map((button) =>
              [button.dataset.name, [button.offsetLeft, button.offsetTop, button.offsetWidth, button.ariaKeyShortcuts].join()]));
            const moved = [];
            for (let i = 0, before = places(); i < 40 && sitting.frame.status === "ongoing"; i++) {
              sitting.table.playBot();
              sitting.advance();
              sitting.showPanels();
              const now = places();
              moved.push(...[...now.keys()].filter((name) => before.has(name) && before.get(name) !== now.get(name)));
              before = now;
            }
            return places().size === 0 ? ["no buttons"] : moved;""";

    @Test
    void inEveryGameAButtonKeepsItsPlaceAndKey() {
        open("galaxy");
        for (String game : games()) {
            choose(game);
            if (eval("sitting.scene.isRealTime") == null) {
                eval("sitting.start({ seed: '3' })");
                assertThat((List<?>) BROWSER.executeScript(MOVED)).as(game).isEmpty();
            }
        }
    }

    @Test
    void aGreyButtonGivesTheRulesReasonAndDoesNothing() {
        open("galaxy");
        String reason = new Setup("galaxy", "standard", "1").start().play("attack");
        assertThat(find("[data-name=attack]").getDomAttribute("aria-disabled")).isEqualTo("true");
        find("[data-name=attack]").click();
        assertThat(text("#rejection")).isEqualTo(reason).isNotEmpty();
        assertThat(text("#step")).isEqualTo("0 / 0");
        press("2");
        assertThat(find("[data-name=attack]").getDomAttribute("aria-disabled")).isEqualTo("false");
    }

    @Test
    void aSecondPressNeverHitsAnotherZombieOrSpendsAnotherSurvivorsTurn() {
        open("zombicide");
        find("[name=preset] [value=classic]").click();
        start("1");
        press("111");
        assertThat(text("#log")).contains("z1 is killed");
        press("2222");
        assertThat(text("#rejection")).contains("Ana");
        press("nsdd");
        assertThat((String) eval("sitting.table.commands()"))
                .matches("attack Ana z1\nattack Ana z1\nattack Ana z2\nsearch Bo\ndiscard Bo \\S+\n");
    }

    @Test
    void aSecondClickOnNewGameLosesNothing() {
        open("dungeon");
        press("  ");
        Object played = game();
        var place = find("#start").getLocation();
        keyboard().doubleClick(find("#start")).perform();
        assertThat(find("#start").getLocation()).isEqualTo(place);
        assertThat(text("#step")).isEqualTo("0 / 0");
        find("#previous").click();
        await("sitting.frame.step === 2");
        assertThat(game()).isEqualTo(played);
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
    void theKeysComeBackAfterAChoiceAndTheStageSaysWhereTheyAre() {
        open("galaxy");
        find("[name=seed]").click();
        assertThat(text("#keys")).contains("Seed", "Esc");
        press(Keys.ESCAPE, "2");
        assertThat(text("#keys")).isEmpty();
        for (String option : List.of("#pace [value='4']", "[name=preset] [value=one-life]")) {
            find("h1").click();
            find(option).click();
            press("a");
        }
        assertThat(text("#step")).isEqualTo("3 / 3");
        find("#slider").click();
        assertThat(eval("document.activeElement.id")).isEqualTo("stage");

        find("#slider").sendKeys(Keys.HOME);
        assertThat(text("#keys")).contains("arrow keys", "Step");
        press(Keys.RIGHT, "a");
        assertThat(text("#step")).isEqualTo("2 / 2");
        find("#pace").sendKeys(Keys.DOWN);
        assertThat(eval("document.activeElement.id"))
                .as("while looking through a menu by keys")
                .isEqualTo("pace");
    }

    @Test
    void whatMattersIsShownOnTheStageInALiveRegion() {
        String news = "#stage [role=alert]";
        open("galaxy");
        // However slow the machine is, the news must still be there to read.
        eval("Announcer.MILLIS = 600_000");
        start("42");
        press("7");
        assertThat(text(news)).isEmpty();
        pressUntil("a", "sitting.frame.view.galaxy === 'home'");
        assertThat(find(news).getText()).contains("destroyed your ship", "starts over");

        find("[name=preset] [value=one-life]").click();
        start("42");
        press("7");
        pressUntil("a", "sitting.frame.status === 'lost'");
        assertThat(text(news)).contains("You lose");
        assertThat(find("#stage #ending").getText()).contains("You lose");
        press("u");
        assertThat(find("#ending").isDisplayed()).isFalse();

        choose("zombicide");
        eval("sitting.play('award Bo 18')");
        assertThat(text(news)).contains("Bo reaches Orange.", "Bo must choose a skill");
        assertThat(find("#stage #owed").getText()).contains("Bo must choose a skill", "hidden treasure");
        press("i");
        assertThat(text("#owed")).isEmpty();
        assertThat(find(news).getText()).contains("hidden-treasure");
        eval("sitting.play('wound Ana 3')");
        assertThat(find(news).getText()).containsPattern("Ana (dies|is dead|has died)");

        choose("tank");
        press(Keys.ENTER, Keys.ESCAPE);
        await("document.querySelector('" + news + "').textContent === 'You quit'");
    }

    private static void pressUntil(String key, String condition) {
        until(condition, () -> {
            press(key);
            return (Boolean) eval(condition);
        });
    }
}
