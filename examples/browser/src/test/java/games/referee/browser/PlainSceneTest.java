package games.referee.browser;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.tabletop.Kuhn;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;

/** The scene that any rule set gets. */
class PlainSceneTest extends Page {
    private static final String ODDS_ARE_IN = "byId('odds').ariaBusy === 'false'";

    /** The first seed that deals these cards. */
    private static String dealing(Kuhn.Card first, Kuhn.Card second) {
        var game = new Kuhn().ruleSet().game();
        return String.valueOf(List.range(0, 100)
                .find(seed -> game.start(seed).state().cards().equals(List.of(first, second)))
                .get());
    }

    private static Object allThatIsShown() {
        await(ODDS_ARE_IN);
        return eval(
                "['stage', 'actions', 'odds', 'log'].map((id) => byId(id).outerHTML).join() + sitting.table.frame()");
    }

    @Test
    void theBotsCardChangesNothingInThePageUntilTheShowdown() {
        open("kuhn");
        start(dealing(Kuhn.Card.QUEEN, Kuhn.Card.JACK));
        Object againstJack = allThatIsShown();
        start(dealing(Kuhn.Card.QUEEN, Kuhn.Card.KING));
        assertThat(allThatIsShown()).isEqualTo(againstJack);
        assertThat(text(".board")).contains("Your card: queen   Theirs: ?");

        find("[data-name=bet]").click();
        assertThat(text(".board")).contains("Theirs: king");
        assertThat(text(".plain .latest")).contains("Player 2 calls.", "Score: you -2, player 2 2.");
        assertThat(text("#ending b")).isEqualTo("You lose");
    }

    @Test
    void theOddsAreThoseOfWhatTheSeatKnows() {
        open("kuhn");
        find("[name=seat]").sendKeys("Player 2");
        start(dealing(Kuhn.Card.KING, Kuhn.Card.QUEEN));
        assertThat(text(".plain .about b")).isEqualTo("You are player 2 of 2");
        eval("sitting.preview(sitting.frame.view.board.includes('Betting: bet') ? 'call' : 'check')");
        await(ODDS_ARE_IN);
        assertThat(text("#odds")).contains("You lose50.0%1/2", "You win50.0%1/2");
    }

    @Test
    void everyTabletopGameIsPlayedToItsEndByItsButtons() {
        open("kuhn");
        var tabletop = Games.ALL.filter(listing -> listing.scene().equals("plain"));
        assertThat(tabletop.size()).isGreaterThanOrEqualTo(7);
        for (var listing : tabletop) {
            Object clicks = BROWSER.executeScript("""
                    showGame(arguments[0]);
                    sitting.start({ seed: "3" });
                    let clicks = 0;
                    for (; sitting.frame.status === "ongoing" && clicks < 200; clicks++) {
                      [...document.querySelectorAll("#actions [aria-disabled=false]:not(.vacant)")].at(-1).click();
                    }
                    return clicks;""", listing.ruleSet().id());
            assertThat((Long) clicks).as(listing.title()).isBetween(1L, 199L);
            assertThat(find("#ending").isDisplayed()).as(listing.title()).isTrue();
            assertThat(text(".board")).as(listing.title()).isNotBlank();
        }
    }
}
