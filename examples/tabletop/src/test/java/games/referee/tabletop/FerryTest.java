package games.referee.tabletop;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Game;
import games.referee.core.Rng;
import games.referee.core.RuleSet;
import games.referee.core.Status;
import games.referee.core.Step;
import games.referee.lab.Bots;
import games.referee.lab.Simulation;
import games.referee.tabletop.Ferry.Action;
import games.referee.tabletop.Ferry.Config;
import games.referee.tabletop.Ferry.Event;
import games.referee.tabletop.Ferry.Player;
import games.referee.tabletop.Ferry.State;
import games.referee.testkit.Laws;
import io.vavr.collection.List;
import io.vavr.control.Option;
import org.junit.jupiter.api.Test;

class FerryTest {
    private final RuleSet<Config, State, Action, Event> ferry = new Ferry().ruleSet();
    private final Game<Config, State, Action, Event> three = ferry.game(new Config(3, 4));

    private static State aboard(Integer... weights) {
        return new State(List.of(weights).map(weight -> new Player(List.empty(), List.of(weight), 0)), List.empty(), 1);
    }

    private State sail(State state) {
        return three.rules().apply(state, new Ferry.Sail(), Rng.faces()).get().state();
    }

    @Test
    void keepsTheLaws() {
        Laws.of(ferry).games(5).check();
    }

    @Test
    void aFullFerryPaysAllAndAnOverfullOneCostsItsCaptain() {
        assertThat(sail(aboard(6, 2, 4)).players().map(Player::score)).containsExactly(6, 4, 4);
        assertThat(three.rules().status(sail(aboard(6, 2, 4)))).isEqualTo(Status.wonBy(0));
        assertThat(sail(aboard(6, 2, 5)).players().map(Player::score)).containsExactly(0, -2, 0);
        assertThat(three.rules().status(sail(aboard(6, 2, 5)))).isEqualTo(Status.DRAWN);
    }

    @Test
    void aSeatSeesOnlyItsOwnCrates() {
        State state = aboard(6, 2, 4);
        List<Event> loaded = List.of(new Ferry.Loaded(0, Option.some(6)));

        assertThat(three.board(state, 2).get())
                .contains("Player 1: score 0, aboard ?,", "aboard 4,")
                .doesNotContain("6");
        assertThat(three.perspective().events(state, loaded, state, 0)).isEqualTo(loaded);
        assertThat(three.perspective().events(state, loaded, state, 1))
                .containsExactly(new Ferry.Loaded(0, Option.none()));
    }

    @Test
    void mctsMovesAlikeWhateverItCannotSee() {
        var five = ferry.game(new Config(5, 4));
        var fair = Bots.mcts(five).withBudget(300);
        var peeking = Bots.mcts(five.rules()).withBudget(300);
        int changedByPeeking = 0;
        for (int seed = 0; seed < 12; seed++) {
            State state = five.start(seed)
                    .playOut(Bots.random(five.rules()), seed, seed)
                    .get()
                    .state();
            State other = Step.run(Rng.seeded(seed), step -> five.seats().redeal(state, state.turn(), step))
                    .state();
            Rng rng = Rng.seeded(seed);

            five.rules().validate(other);
            assertThat(other).isNotEqualTo(state);
            assertThat(five.board(other)).isEqualTo(five.board(state));
            assertThat(fair.decide(other, rng).action())
                    .isEqualTo(fair.decide(state, rng).action());
            changedByPeeking += peeking.decide(other, rng)
                            .action()
                            .equals(peeking.decide(state, rng).action())
                    ? 0
                    : 1;
        }
        assertThat(changedByPeeking).isPositive();
        assertThat(fair.seesAll()).isFalse();
        assertThat(peeking.seesAll()).isTrue();
    }

    @Test
    void mctsOutscoresRandomPlay() {
        var seats = Simulation.of(
                        three, Bots.named(three, "random,random,mcts:400").get())
                .run(60)
                .get()
                .seats();
        assertThat(seats.get(2).meanScore().get().interval().low())
                .isGreaterThan(seats.get(0).meanScore().get().doubleValue())
                .isGreaterThan(seats.get(1).meanScore().get().doubleValue());
    }
}
