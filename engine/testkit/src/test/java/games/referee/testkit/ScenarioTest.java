package games.referee.testkit;

import static games.referee.testkit.Race.Move.CHEAT;
import static games.referee.testkit.Race.Move.RUN;
import static games.referee.testkit.Race.Move.WALK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.referee.core.OutOfFacesException;
import games.referee.core.Rejection;
import games.referee.core.Rng;
import games.referee.core.Status;
import games.referee.testkit.Race.State;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;

class ScenarioTest {
    private final Scenario<State, Race.Move, String> nearTheEnd =
            Scenario.given(new Race(), new State(27, List.empty()));

    @Test
    void aTrueStoryPasses() {
        var result = nearTheEnd
                .withFaces(1, 3)
                .after(RUN)
                .when(RUN)
                .thenEvents("ran 3", "finished")
                .thenState(new State(31, List.empty()))
                .thenStatus(Status.WON);
        result.and().when(WALK).thenRejected("game-over");
        assertThat(Scenario.givenNewGame(new Race(), Rng.highest())
                        .after(RUN)
                        .state()
                        .distance())
                .isEqualTo(6);
    }

    @Test
    void eventsMustMatchExactly() {
        var result = nearTheEnd.withRng(Rng.highest()).when(RUN);
        assertThatThrownBy(() -> result.thenEvents("ran 6")).hasMessageContainingAll("Wrong events", "finished");
        assertThatThrownBy(() -> result.thenEvents("finished", "ran 6")).isInstanceOf(AssertionError.class);
        assertThatThrownBy(() -> result.thenEvents("ran 6", "finished", "x")).isInstanceOf(AssertionError.class);
    }

    @Test
    void everyOtherCheckCanFail() {
        var walked = nearTheEnd.when(WALK);
        var cheated = nearTheEnd.when(CHEAT);
        assertThatThrownBy(() -> walked.thenState(nearTheEnd.state())).hasMessageContaining("Wrong state");
        assertThatThrownBy(() -> walked.thenStatus(Status.WON)).hasMessageContaining("Wrong status");
        assertThatThrownBy(() -> walked.thenStateSatisfies(
                        state -> assertThat(state.distance()).isZero()))
                .isInstanceOf(AssertionError.class);
        assertThatThrownBy(() -> walked.thenRejected("game-over")).hasMessageContaining("WALK was accepted");
        assertThatThrownBy(() -> cheated.thenRejected("game-over")).hasMessageContaining("no-cheating");
        assertThatThrownBy(() -> cheated.thenRejected(Rejection.of("no-cheating", "?")))
                .hasMessageContaining("Wrong");
        assertThatThrownBy(cheated::thenEvents).hasMessageContaining("CHEAT was rejected");
        assertThatThrownBy(() -> nearTheEnd.after(CHEAT)).hasMessageContaining("CHEAT was rejected");
    }

    @Test
    void diceAreNeitherMissingNorLeftOver() {
        assertThatThrownBy(() -> nearTheEnd.when(RUN)).isInstanceOf(OutOfFacesException.class);
        assertThatThrownBy(() -> nearTheEnd.withFaces(1, 2).when(RUN)).hasMessage("RUN left dice unused: faces:2");
    }
}
