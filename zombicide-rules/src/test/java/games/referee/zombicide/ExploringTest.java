package games.referee.zombicide;

import static games.referee.zombicide.Positions.CLASSIC;
import static games.referee.zombicide.Positions.END_ROUND;
import static games.referee.zombicide.Positions.STREETS;
import static games.referee.zombicide.Positions.ana;
import static games.referee.zombicide.Positions.command;
import static games.referee.zombicide.Positions.given;
import static games.referee.zombicide.Positions.party;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Fraction;
import games.referee.core.Outcome;
import games.referee.core.Rng;
import games.referee.zombicide.ZombicideAction.Search;
import games.referee.zombicide.ZombicideEvent.ItemGained;
import games.referee.zombicide.ZombicideEvent.SurvivorMoved;
import games.referee.zombicide.ZombicideEvent.SurvivorSearched;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;

class ExploringTest {
    private static final String RUNNER = "award Ana 42; choose Ana hidden-treasure; choose Ana plus-one-move;";

    @Test
    void aMoveCostsAnAction() {
        given(STREETS, "")
                .when(command("move Ana market"))
                .thenEvents(new SurvivorMoved("Ana", "square", "market", 2))
                .and()
                .when(command("move Ana station"))
                .thenEvents(new SurvivorMoved("Ana", "market", "station", 1));
    }

    @Test
    void plusOneMoveGivesOneFreeMoveEachRoundEvenWithNoActionsLeft() {
        var moved = given(STREETS, RUNNER + "spend Ana;".repeat(4))
                .when(command("move Ana market"))
                .thenEvents(new SurvivorMoved("Ana", "square", "market", 0))
                .and();
        moved.when(command("move Ana square")).thenRejected("no-actions-left");
        moved.withRng(Rng.lowest())
                .after(END_ROUND)
                .when(command("move Ana square"))
                .thenEvents(new SurvivorMoved("Ana", "market", "square", 4))
                .and()
                .when(command("move Ana chapel"))
                .thenEvents(new SurvivorMoved("Ana", "square", "chapel", 3));
    }

    @Test
    void plusOneMoveMakesTheSearchFreeOnABoardOfOneZoneOnly() {
        given(CLASSIC, RUNNER + "spend Ana;".repeat(4))
                .withFaces(3)
                .when(command("search Ana"))
                .thenEvents(new SurvivorSearched("Ana", 0), new ItemGained("Ana", "axe", true))
                .and()
                .when(command("search Ana"))
                .thenRejected("already-searched");
        assertThat(ana(given(STREETS, RUNNER + "search Ana").state()).actionsLeft())
                .isEqualTo(3);
    }

    @Test
    void aSearchFindsEachItemOneTimeInSeven() {
        var outcomes = ZombicideRules.standard()
                .outcomes(given(CLASSIC, "").state(), new Search("Ana"), 7)
                .get();
        assertThat(outcomes.flatMap(outcome -> ana(outcome.state()).hands()))
                .containsExactly(
                        "baseball-bat", "frying-pan", "axe", "pistol", "water-bottle", "food", "first-aid-kit");
        assertThat(outcomes.map(Outcome::probability)).containsOnly(Fraction.of(1, 7));
    }

    @Test
    void eachSurvivorSearchesOnceARoundIntoAFreeHandOrTheReserve() {
        given(party(CLASSIC, "Ana", "Bo"), "search Ana; end-round; search Ana; end-round; search Bo")
                .withFaces(6)
                .when(command("search Ana"))
                .thenEvents(new SurvivorSearched("Ana", 2), new ItemGained("Ana", "food", false));
    }

    @Test
    void aHostsOwnItemThatCannotBeFoundCanStillBeGiven() {
        var config = CLASSIC.toBuilder()
                .items(List.of(Item.builder().id("key").findable(false).build()))
                .build();
        given(config, "").when(command("search Ana")).thenRejected("nothing-to-find");
        assertThat(new ZombicideRejection.NothingToFind().message()).contains("nothing to find");
        given(config, "").when(command("give Ana key")).thenEvents(new ItemGained("Ana", "key", true));
        assertThat(ZombicideRules.of(config).legalActions(given(config, "").state()))
                .doesNotContain(new Search("Ana"));
    }
}
