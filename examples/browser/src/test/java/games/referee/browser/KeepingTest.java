package games.referee.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A game outlasts the page. */
class KeepingTest extends Page {
    @Test
    void everyGameIsTakenUpWithItsUndoAfterAReload() {
        open("galaxy");
        Map<String, Object> kept = new HashMap<>();
        for (String game : games()) {
            choose(game);
            eval("sitting.start({ seed: '7', seat: Math.max(0, sitting.game.seats - 1) })");
            playBot(eval("sitting.scene.isRealTime") == null ? 10 : 70);
            press("u");
            assertThat(number("sitting.frame.steps - sitting.frame.step"))
                    .as(game)
                    .isPositive();
            kept.put(game, game());
        }
        BROWSER.navigate().refresh();
        for (String game : games()) {
            choose(game);
            await("!sitting.isOpening");
            assertThat(game()).isEqualTo(kept.get(game));
            press("r");
            assertThat(number("sitting.frame.steps - sitting.frame.step"))
                    .as(game)
                    .isZero();
        }
        assertThat(text("#message-text")).isEmpty();
    }

    @Test
    void aBattleOnAnOpenedLevelIsPausedAfterLeavingAndGoingBack(@TempDir Path folder) throws IOException {
        open("tank");
        openLevel(
                Files.writeString(folder.resolve("yard.txt"), "name: Gård\nenemy: standard 0,0\n\n.X..\nXX..\n...%\n"));
        await("sitting.frame.step > 5");
        BROWSER.get("about:blank");
        BROWSER.navigate().back();
        await("document.querySelector('.ending b')?.textContent === 'Paused'");
        Object paused = game();
        BROWSER.navigate().refresh();
        await("document.querySelector('.ending b')?.textContent === 'Paused'");
        assertThat(game()).isEqualTo(paused);
        assertThat(eval("sitting.frame.view.levelName")).isEqualTo("Gård");
        assertThat(text("#level-names")).isEqualTo("yard.txt");
        long step = number("sitting.frame.step");
        press("p");
        await("sitting.frame.step > " + (step + 2));
    }

    @Test
    void aGameThatWasReplacedHereOrInAnotherTabCanBeHadBack() {
        open("galaxy");
        press("2aa");
        Object first = game();
        find("#shuffle").click();
        BROWSER.navigate().refresh();
        assertThat(text("#step")).isEqualTo("0 / 0");
        find("#previous").click();
        await("sitting.frame.step === 3");
        assertThat(game()).isEqualTo(first);

        eval(
                "sitting.keeper.flush(), localStorage.setItem('referee.galaxy', JSON.stringify({ ...records.of(sitting, 'set-galaxy isop'), step: 1 }))");
        press("u");
        await("byId('message-text').textContent.includes('also played in another tab')");
        find("#previous").click();
        await("sitting.frame.view.galaxy === 'isop'");
    }

    @Test
    void damagedStorageIsNamedAndPlayGoesOn() {
        open("galaxy");
        BROWSER.executeScript("""
                const record = { ...records.of(sitting, "fly"), game: "zombicide", setup: setups.first(GAMES.get("zombicide")) };
                localStorage.setItem("referee.zombicide", JSON.stringify({ ...record, revision: GAMES.get("zombicide").revision }));
                localStorage.setItem("referee.dungeon", '{"format":"referee-pl');""");
        choose("zombicide");
        await("byId('message-text').textContent.includes('Line 1 of its commands')");
        choose("dungeon");
        assertThat(text("#message-text")).contains("Dungeon could not be taken up", "cut off or damaged");
        press(" ");
        BROWSER.navigate().refresh();
        assertThat(text("#step")).isEqualTo("1 / 1");
    }

    @Test
    void fullStorageIsNamedAndIsUsedAgainOnceThereIsRoom() {
        open("galaxy");
        BROWSER.executeScript("""
                for (let size = 1 << 22, i = 0; size >= 1; i++) {
                  try { localStorage.setItem(i, "x".repeat(size)); } catch { size >>= 1; }
                }""");
        press("2a");
        await("byId('message-text').textContent.includes('storage is full')");
        eval("localStorage.removeItem(0)");
        press("a");
        await("byId('message-text').textContent.includes('being kept again')");
        BROWSER.navigate().refresh();
        assertThat(text("#step")).isEqualTo("3 / 3");
    }

    @Test
    void blockedStorageIsNamedAndPlayGoesOn() {
        // This is what the page meets where a browser is set to keep no site data.
        String block =
                "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } })";
        Map<String, Object> script =
                BROWSER.executeCdpCommand("Page.addScriptToEvaluateOnNewDocument", Map.of("source", block));
        try {
            open("galaxy");
            press("2a");
            eval("sitting.keeper.flush()");
            assertThat(text("#message-text")).contains("storage is blocked");
            assertThat(text("#step")).isEqualTo("2 / 2");
        } finally {
            BROWSER.executeCdpCommand("Page.removeScriptToEvaluateOnNewDocument", script);
        }
    }
}
