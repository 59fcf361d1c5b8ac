package games.referee.browser;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.support.ui.Select;
import org.openqa.selenium.support.ui.WebDriverWait;

/** Someone who plays together, with a browser of their own. */
final class Visitor {
    final ChromeDriver browser = Chromium.start();

    /** The window is small, as two browsers draw the tank's field with no GPU. */
    Visitor() {
        browser.manage().window().setSize(new Dimension(900, 660));
    }

    void open(String url) {
        browser.get("about:blank");
        browser.get(url);
    }

    void sit(String link) {
        open(link);
        awaitSeat();
    }

    void reload() {
        browser.navigate().refresh();
        awaitSeat();
    }

    void awaitSeat() {
        await("typeof sitting === 'object' && room.present && byId('turn').className !== 'problem'");
    }

    WebElement find(String selector) {
        return browser.findElement(By.cssSelector(selector));
    }

    void choose(String menu, String value) {
        new Select(find("[name=" + menu + "]")).selectByValue(value);
    }

    /** Clicks an action's button, and waits for the server's answer. */
    void take(String name) {
        find("#actions [data-name='" + name + "']").click();
        await("!sitting.isSending");
    }

    Actions keyboard() {
        return new Actions(browser);
    }

    void press(CharSequence key) {
        keyboard().sendKeys(key).perform();
    }

    /** An expression's value, as text. */
    String eval(String expression) {
        return Objects.toString(browser.executeScript("return " + expression));
    }

    String text(String selector) {
        return eval("document.querySelector(`" + selector + "`)?.textContent");
    }

    void awaitText(String selector, String part) {
        new WebDriverWait(browser, Duration.ofMinutes(1), Duration.ofMillis(100))
                .withMessage(() -> selector + " to have '" + part + "', but it has '" + text(selector) + "'")
                .until(unused -> text(selector).contains(part));
    }

    void await(String condition) {
        new WebDriverWait(browser, Duration.ofMinutes(1), Duration.ofMillis(100))
                .withMessage(() -> condition + "; the console has " + errors())
                .until(unused -> eval("Boolean(" + condition + ")").equals("true"));
    }

    /** The console's errors, but for refused requests and broken connections, which the tests bring about. */
    List<String> errors() {
        return browser.manage().logs().get("browser").getAll().stream()
                .map(LogEntry::getMessage)
                .filter(line -> !line.contains("Failed to load resource") && !line.contains("WebSocket connection to"))
                .toList();
    }
}
