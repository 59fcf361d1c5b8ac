package games.referee.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** Links and exported files open in the page, or say why not. */
class SharingTest extends Page {
    @TempDir
    private Path folder;

    @Test
    void aLinkAndAFileGiveANewcomerTheSameGame() throws IOException {
        open("dungeon");
        openLevel(Files.writeString(folder.resolve("cave.txt"), "#########\n#é  r  >#\n#########\n"));
        type("legend", "é=player");
        start("-9223372036854775808");
        press("dd d");
        Object shared = game();
        String link = link();
        find("#copy-link").click();
        await("byId('link-note').textContent === 'Copied.'");
        BROWSER.executeCdpCommand(
                "Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", folder.toString()));
        find("#download-game").click();
        Path file = folder.resolve("dungeon-game.json");
        until(file + " is saved", () -> Files.exists(file));

        load(link);
        await("byId('message-text').textContent === 'The link is open at step 4.'");
        assertThat(game()).isEqualTo(shared);
        assertThat(BROWSER.getCurrentUrl())
                .as("so that a reload keeps later moves")
                .endsWith("#dungeon");

        press(" ");
        choose("galaxy");
        assertThat(openFile(file)).contains("is open at step 4", "under Previous game");
        assertThat(game()).isEqualTo(shared);
    }

    @Test
    void bareCommandsArePlayedOnTheFormsSetUp() throws IOException {
        open("galaxy");
        type("seed", "42");
        assertThat(openFile(write("\ufeffset-galaxy isop\r\n\r\nattack\r\n")))
                .contains("step 2", "only commands", "seed 42");
        assertThat(text("#log")).contains("The enemy hits for 20.");
    }

    @Test
    void whatIsBrokenNamesTheCauseAndLeavesTheGame() throws IOException {
        open("galaxy");
        start("42");
        press("7a");
        Object before = game();
        String link = link();
        press(Keys.ESCAPE);
        String good = (String) eval("JSON.stringify(records.of(sitting))");

        assertThat(follow(link.substring(0, link.length() - 3)))
                .contains("The link was not opened", "cut off or damaged");
        assertThat(follow(URL + "#dungeon/%%%")).contains("cut off or damaged");
        assertThat(follow(link + "A".repeat(16_000))).contains("too long", "16,000");
        assertThat(follow(URL + "#chess")).contains("no game called \"chess\"");
        Map<String, String> causes = Map.of(
                good.substring(0, 60),
                "cut off or damaged",
                good.replace("attack", "buy armor"),
                "Line 2 of its commands, 'buy armor', is refused",
                good.replace("\"42\"", "42"),
                "setup.seed is missing or damaged",
                good.replace("\"42\"", "\"<b>\""),
                "'<b>' is not",
                good.replace("\"step\":2", "\"step\":9"),
                "end at step 2",
                good.replace("\"revision\":", "\"revision\":9"),
                "another revision",
                good.replace("standard", "easy"),
                "mode is not one",
                good.replace("\"levels\":[]", "\"levels\":[{\"name\":\"a\",\"bytes\":\"€\"}]"),
                "level files is damaged",
                "{\"format\":\"referee-save\"}",
                "not a game from this page",
                "",
                "empty");
        for (Map.Entry<String, String> broken : causes.entrySet()) {
            assertThat(openFile(write(broken.getKey()))).contains("was not opened", broken.getValue());
        }
        assertThat(game()).isEqualTo(before);
    }

    @Test
    void aGameTooLongForALinkSaysSoAndAnEndlessReplayCanBeStopped() throws IOException {
        open("tank");
        var noise = new StringBuilder();
        new Random(1).ints(30_000, 0, 26).forEach(letter -> noise.append((char) ('a' + letter)));
        BROWSER.executeScript("sitting.setup.legend = arguments[0]", noise.toString());
        assertThat(link()).isEmpty();
        assertThat(text("#link-note")).contains("too long", "as a file");
        press(Keys.ESCAPE);

        openLevel(write("enemy: standard 0,0\n\n.X..\nXX..\n...%\n"));
        find("#game-file").sendKeys(write("tick 100000\n".repeat(1_000)).toString());
        await("byId('message-close').textContent === 'Stop'");
        find("#message-close").click();
        await("byId('message-text').textContent.includes('You stopped it.')");
        assertThat(number("sitting.frame.steps")).isLessThan(10_000);
        assertThat(eval("document.querySelector('main').inert")).isEqualTo(false);
    }

    private static String link() {
        find("#export").click();
        await("byId('export-dialog').open");
        return find("#link").getDomProperty("value");
    }

    private Path write(String text) throws IOException {
        return Files.writeString(Files.createTempFile(folder, "game", ".txt"), text);
    }

    private static String follow(String link) {
        return answerTo(() -> BROWSER.get(link));
    }

    private static String openFile(Path file) {
        return answerTo(() -> find("#game-file").sendKeys(file.toString()));
    }

    private static String answerTo(Runnable opening) {
        eval("message.hide()");
        opening.run();
        await("byId('message-text').textContent && byId('message-close').textContent === 'Close'");
        return text("#message-text");
    }
}
