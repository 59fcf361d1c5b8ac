package games.referee.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** Two browsers at one table of the real server. */
@EnabledIfSystemProperty(named = "referee.server", matches = ".+", disabledReason = "It needs -Pserver.")
class TogetherTest {
    private static final String STEP = "sitting.frame.step";

    private static TableServer server;
    private static Visitor host;
    private static Visitor guest;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        server = new TableServer(folder);
        host = new Visitor();
        guest = new Visitor();
    }

    @AfterAll
    static void stop() {
        server.kill();
        both().forEach(each -> each.browser.quit());
    }

    @AfterEach
    void theConsolesHaveNoErrors() {
        for (Visitor each : both()) {
            each.browser.get("about:blank");
            assertThat(each.errors()).isEmpty();
        }
    }

    private static List<Visitor> both() {
        return List.of(host, guest);
    }

    private static void enterLobby(String game) {
        host.open(server.url + "together.html");
        host.await("!byId('lobby').hidden");
        host.choose("game", game);
    }

    /** Makes the table that the form shows, and gives the guest's link. */
    private static String invite() {
        host.find("#make").click();
        host.awaitSeat();
        assertThat(host.text("#seats li:last-child")).contains("away");
        String link = host.eval("document.querySelector('#links input').value");
        guest.sit(link);
        host.awaitText("#seats li:last-child", "here");
        assertThat(host.find("#invitations").isDisplayed()).isFalse();
        return link;
    }

    @Test
    void leducKeepsItsSecretsThroughAReloadAndAKilledServer() throws IOException {
        enterLobby("leduc");
        invite();
        assertThat(host.text("#turn")).isEqualTo("Your turn");
        assertThat(guest.text("#turn")).isEqualTo("Waiting for Player 1");
        for (Visitor each : both()) {
            assertThat(cardsKnownTo(each)).hasSize(1);
        }
        guest.take("bet");
        assertThat(guest.text("#rejection")).isEqualTo("It is not your turn.");

        host.take("bet");
        guest.awaitText("#turn", "Your turn");
        String seen = guest.text(".board") + guest.text("#log");
        guest.reload();
        assertThat(guest.text(".board") + guest.text("#log")).isEqualTo(seen);

        server.kill();
        host.awaitText("#turn", "Not connected");
        guest.find("[data-name=fold]").click();
        server.startAgain();
        host.awaitText("#turn", "You win!");
        guest.awaitText("#turn", "You lose");
        assertThat(host.text("#log")).containsOnlyOnce("bets").containsOnlyOnce("folds");
    }

    /** The ranks in all that the server has told the browser. */
    private static List<String> cardsKnownTo(Visitor visitor) {
        String told = visitor.eval("JSON.stringify(sitting.standing).toLowerCase()");
        return List.of("jack", "queen", "king").stream().filter(told::contains).toList();
    }

    @Test
    void zombicideIsSharedBySurvivor() {
        enterLobby("zombicide");
        host.find("[name=survivors]").clear();
        host.find("[name=survivors]").sendKeys("Ana, <b>Bo");
        host.find("[name=undo]").click();
        invite();
        assertThat(host.text("#seats")).contains("Ana you", "<b>Bo here");
        assertThat(guest.text(".card.chosen h3 button")).isEqualTo("<b>Bo");

        String unsearched = host.text(".survivors");
        guest.take("search");
        host.awaitText("#log", "<b>Bo");
        assertThat(host.text(".survivors")).isNotEqualTo(unsearched);
        guest.take("undo");
        host.awaitText("#turn", "<b>Bo asks to undo");
        host.take("undo");
        guest.awaitText("#log", "taken back");
        host.awaitText(".survivors", unsearched);

        host.take("next");
        host.take("search");
        assertThat(host.text("#rejection")).isEqualTo("<b>Bo is another player's survivor.");

        host.take("end-round");
        host.awaitText("#turn", "Waiting for <b>Bo");
        assertThat(host.text("[data-status=Round]")).isEqualTo("1");
        guest.take("end-round");
        both().forEach(each -> each.awaitText("[data-status=Round]", "2"));
        assertThat(guest.text(".town")).isEqualTo(host.text(".town"));

        guest.browser.get("about:blank");
        host.awaitText("#seats li:last-child", "away");
        assertThat(host.find("#links input").isDisplayed()).isTrue();
    }

    @Test
    void tankCoOpGoesOnAfterEitherOrBothHaveReloaded() {
        enterLobby("tank");
        String link = invite();
        getReady();
        String second = "sitting.frame.view.players[1].facing";
        guest.keyboard().keyDown(Keys.LEFT).perform();
        host.await(second + " === 'left'");
        guest.keyboard().keyUp(Keys.LEFT).perform();

        guest.reload();
        guest.await("sitting.pairing.peer");
        assertThat(guest.eval(second)).isEqualTo("left");
        getReady();
        playPastAComparison();

        String hostsLink = host.eval("location.href");
        int played = Integer.parseInt(guest.eval(STEP));
        host.browser.get("about:blank");
        guest.awaitText("#turn", "Waiting for Player 1 to come");
        guest.sit(link);
        host.sit(hostsLink);
        host.await("sitting.pairing.peer");
        assertThat(Integer.parseInt(host.eval(STEP))).isGreaterThan(played - 20);
        getReady();
        playPastAComparison();

        host.sit(link);
        guest.awaitText("#message", "taken up somewhere else");
    }

    @Test
    void tankVersusSurvivesABreakAndEndsAlikeAndIsPlayedAgain() {
        enterLobby("tank");
        host.choose("preset", "versus");
        invite();
        host.await("sitting.pairing.peer");
        // Keys cannot be timed to the frame, and this shoots the host's own base.
        host.eval("sitting.scene.controls.poll = () => " + STEP + " < 25 ? 'tick down' : " + STEP
                + " < 130 ? 'tick right fire' : 'tick up fire'");
        getReady();
        guest.await(STEP + " > 20");
        guest.eval("connection.socket.close()");

        host.awaitText("#turn", "You lose");
        guest.awaitText("#turn", "You win!");
        assertThat(guest.eval("JSON.stringify(sitting.frame.view)"))
                .isEqualTo(host.eval("JSON.stringify(sitting.frame.view)"));
        assertThat(guest.text("#log")).isEqualTo(host.text("#log"));

        guest.press(Keys.ENTER);
        host.awaitText("#turn", "Player 2 is ready");
        assertThat(host.eval(STEP)).isEqualTo("0");
    }

    private static void getReady() {
        both().forEach(each -> each.press(Keys.ENTER));
        both().forEach(each -> each.awaitText("#turn", "Playing"));
    }

    /** Frames pass only while moves come from the other browser, and stop at a desync. */
    private static void playPastAComparison() {
        int goal = Integer.parseInt(host.eval(STEP)) + 60;
        both().forEach(each -> each.await(STEP + " > " + goal + " && sitting.frame.desync === ''"));
    }

    @Test
    void whatIsWrongIsSaid() {
        enterLobby("zombicide");
        host.find("[name=survivors]").sendKeys(", Ana" + Keys.ENTER);
        host.awaitText("#refusal", "Ana");

        host.choose("game", "kuhn");
        host.choose("seat-0", "random");
        host.find("#make").click();
        host.awaitSeat();
        assertThat(host.text("#seats")).contains("Player 1 bot", "Player 2 you, to move");

        String link = host.eval("location.href");
        guest.open(link.substring(0, link.length() - 1));
        guest.awaitText("#message", "That token has no seat at this table.");
    }
}
