package games.referee.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.support.ui.WebDriverWait;

/** The base of the tests that use the page. They share one browser, and one server, which is the harness's own. */
abstract class Page {
    static final ChromeDriver BROWSER = Chromium.start();
    static final String URL = Server.start();

    /** With no GPU, drawing every frame would take all the processor that the tests need. */
    private static final String FEWER_FRAMES = """
            const nextFrame = requestAnimationFrame;
            window.requestAnimationFrame = (draw) => setTimeout(() => nextFrame(draw), 100);""";

    static {
        BROWSER.executeCdpCommand("Page.addScriptToEvaluateOnNewDocument", Map.of("source", FEWER_FRAMES));
        Runtime.getRuntime().addShutdownHook(new Thread(BROWSER::quit));
        BROWSER.manage().timeouts().scriptTimeout(Duration.ofMinutes(2));
    }

    @AfterEach
    void theConsoleHasNoErrors() {
        assertThat(BROWSER.manage().logs().get("browser").getAll()).isEmpty();
    }

    static void open(String game) {
        load(URL + "#" + game);
    }

    /** Comes to the page as a newcomer, with nothing stored. */
    static void load(String url) {
        BROWSER.get("about:blank");
        BROWSER.executeCdpCommand(
                "Storage.clearDataForOrigin",
                Map.of("origin", URL.replaceAll("/$", ""), "storageTypes", "local_storage"));
        BROWSER.get(url);
    }

    /** Goes to a game by its link, as a player does. */
    static void choose(String game) {
        if (!find("nav a[href='#" + game + "']").isDisplayed()) {
            find("#more summary").click();
        }
        find("nav a[href='#" + game + "']").click();
        await("sitting.id === '" + game + "'");
    }

    /** The ids of all the games in the list. */
    static Iterable<String> games() {
        return Games.ALL.map(listing -> listing.ruleSet().id());
    }

    /** Has the bot make some moves at once. */
    static void playBot(int moves) {
        BROWSER.executeScript(
                "for (let i = 0; i < arguments[0]; i++) { sitting.table.playBot(); sitting.advance(); } sitting.showPanels();",
                moves);
    }

    /** The set-up, the steps and what is shown. */
    static Object game() {
        return eval(
                "JSON.stringify([records.of(sitting), sitting.frame.view, byId('log').textContent, byId('step').textContent])");
    }

    /** Opens a level file, and waits until the form has taken it. */
    static void openLevel(Path file) {
        BROWSER.executeScript("window.levelsBefore = sitting.draft.levels");
        find("[name=level]").sendKeys(file.toString());
        await("sitting.draft.levels !== levelsBefore");
    }

    /** Types a seed into the form, and Enter. */
    static void start(String seed) {
        type("seed", seed + Keys.ENTER);
    }

    static void type(String field, String text) {
        find("[name=" + field + "]").clear();
        find("[name=" + field + "]").sendKeys(text);
    }

    static void press(CharSequence... keys) {
        keyboard().sendKeys(keys).perform();
    }

    static Actions keyboard() {
        return new Actions(BROWSER);
    }

    static WebElement find(String selector) {
        return BROWSER.findElement(By.cssSelector(selector));
    }

    /** Read in one go, as the page may replace the element at any moment. */
    static String text(String selector) {
        return (String) BROWSER.executeScript("return document.querySelector(arguments[0]).textContent", selector);
    }

    static Object eval(String expression) {
        return BROWSER.executeScript("return " + expression);
    }

    static long number(String expression) {
        return (Long) eval(expression);
    }

    static void await(String condition) {
        until(condition, () -> (Boolean) eval("Boolean(" + condition + ")"));
    }

    static void until(String what, BooleanSupplier isSo) {
        new WebDriverWait(BROWSER, Duration.ofMinutes(1), Duration.ofMillis(20))
                .withMessage(what)
                .until(browser -> isSo.getAsBoolean());
    }
}
