package games.referee.core;

import static org.assertj.core.api.Assertions.assertThat;

import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.TreeMap;
import io.vavr.control.Option;
import org.junit.jupiter.api.Test;

class SeatsTest {
    /** The sides that the two players show, or one player's. */
    record Show(Seq<Integer> coins) {}

    /** Matching pennies. The state is the coins shown. */
    private static final class Pennies extends Rules<Seq<Integer>, Show, String> {
        @Override
        protected Seq<Integer> setUp(Step<String> step) {
            return List.empty();
        }

        @Override
        protected Seq<Integer> resolve(Seq<Integer> state, Show show, Step<String> step) {
            return show.coins;
        }

        @Override
        public Seq<Show> legalActions(Seq<Integer> state) {
            return state.isEmpty()
                    ? List.of(0, 1).crossProduct(2).map(Show::new).toList()
                    : List.empty();
        }

        @Override
        public Status status(Seq<Integer> state) {
            return state.isEmpty() ? Status.ONGOING : Status.wonBy(state.sum().intValue() % 2);
        }
    }

    private final RuleSet.Builder<NoConfig, Pennies, Seq<Integer>, Show, String> pennies =
            RuleSet.builder("pennies", new Pennies(), Notation.ofRecords(Show.class));

    private static Show show(Integer... coins) {
        return new Show(List.of(coins));
    }

    @Test
    void byDefaultTheSideToMoveOwnsTheActionAndTheWinnerScores() {
        var seats = pennies.build().game().seats();
        assertThat(seats.count()).isEqualTo(2);
        assertThat(seats.toMove(List.empty())).containsExactly(0);
        assertThat(seats.moves(List.empty(), 1)).isEmpty();
        assertThat(seats.join(List.empty(), TreeMap.of(0, show(1, 0)))).containsExactly(show(1, 0));
        assertThat(List.of(0, 1).map(seat -> seats.score(List.of(1, 0), seat))).containsExactly(0, 1);
        assertThat(pennies.cooperative(rules -> true).build().game().seats().score(List.of(1, 1), 1))
                .isOne();
    }

    @Test
    void movesMadeAtOnceJoinWhenAllAreIn() {
        var seats = pennies.seats(2)
                .moves((rules, state, show, seat) -> Option.some(show(show.coins.get(seat))))
                .scores((rules, state, seat) -> 10 * state.get(seat))
                .build()
                .variant("same")
                .keeping("n", 0, String.class, (state, event, step) -> 1)
                .build()
                .game()
                .seats();
        Kept<Seq<Integer>, Integer> start = new Kept<>(List.empty(), 0);
        assertThat(seats.toMove(start)).containsExactly(0, 1);
        assertThat(seats.moves(start, 1)).containsExactly(show(0), show(1));
        assertThat(seats.join(start, TreeMap.of(1, show(0)))).isEmpty();
        assertThat(seats.join(start, TreeMap.of(1, show(0), 0, show(1)))).containsExactly(show(1, 0));
        assertThat(seats.score(new Kept<>(List.of(1, 0), 0), 0)).isEqualTo(10);
    }

    @Test
    void aSeatIsNotShownAnothersBoard() {
        pennies.perspective(rules -> (state, side) -> side).board((rules, state) -> "secret");
        var game = pennies.build().game();
        assertThat(game.board(List.empty(), 0)).containsExactly("secret");
        assertThat(game.board(List.empty(), 1)).isEmpty();
        assertThat(pennies.seatBoard((rules, state, seat) -> "seat " + seat)
                        .build()
                        .game()
                        .board(List.empty(), 1))
                .containsExactly("seat 1");
        assertThat(game.board(List.empty(), 1))
                .as("a rule set that was built earlier")
                .isEmpty();
    }

    @Test
    void checkFollowsFromTheLegalActions() {
        var rules = new Pennies();
        assertThat(rules.check(List.empty(), show(0, 1))).isEmpty();
        assertThat(rules.check(List.empty(), show(2, 1)).get().code()).isEqualTo("illegal-action");
        assertThat(rules.check(List.of(0, 0), show(0, 1)).get().code()).isEqualTo("game-over");
    }

    @Test
    void findsTheListedSpelling() {
        var game = Hunt.ruleSet().game();
        assertThat(game.listed(3, new Hunt.Fire())).containsExactly(new Hunt.Shoot());
        assertThat(game.listed(3, new Hunt.Idle())).isEmpty();
        assertThat(game.listed(0, new Hunt.Fire())).isEmpty();
    }
}
