package games.referee.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import games.referee.core.Fraction;
import games.referee.core.Rules;
import games.referee.core.Status;
import games.referee.core.Step;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import org.junit.jupiter.api.Test;

class MergedOddsTest {
    sealed interface Event {}

    record Rolled(int face) implements Event {}

    record Six() implements Event {}

    /** Throws so many dice, and counts the sixes. */
    private static final class Sixes extends Rules<Integer, Integer, Event> {
        @Override
        protected Integer setUp(Step<Event> step) {
            return 0;
        }

        @Override
        protected Integer resolve(Integer state, Integer dice, Step<Event> step) {
            return step.fold(0, List.range(0, dice), (sixes, unused) -> {
                int face = step.die(6);
                step.emit(new Rolled(face));
                if (face == 6) {
                    step.emit(new Six());
                }
                return sixes + face / 6;
            });
        }

        @Override
        public Seq<Integer> legalActions(Integer state) {
            return List.of(3, 10);
        }

        @Override
        public Status status(Integer state) {
            return Status.ONGOING;
        }
    }

    private static final Fraction NO_SIX_IN_TEN = Fraction.of(9_765_625, 60_466_176);

    private final Odds<Integer, Integer, Event> odds =
            Odds.of(new Sixes()).withMaxBranches(2000).withSamples(2000);

    @Test
    void isExactWhereEveryBranchIsTooMany() {
        assertThat(odds.distribution(0, 10, outcome -> outcome.state()).get().isExact())
                .isFalse();
        assertThat(odds.ofState(0, 10, sixes -> sixes).get().chanceOf(0)).isEqualTo(Figure.exact(NO_SIX_IN_TEN));
        assertThat(odds.ofEvents(0, 10, Six.class::isInstance).get().map(Seq::size))
                .isEqualTo(odds.ofState(0, 10, sixes -> sixes).get());
    }

    @Test
    void agreesWithEveryBranchWhereThoseAreFew() {
        assertThat(odds.ofEvents(0, 3, event -> true).get())
                .isEqualTo(odds.distribution(0, 3, outcome -> outcome.events()).get());
        assertThat(odds.ofState(0, 4, sixes -> sixes).getLeft().code()).isEqualTo("illegal-action");
    }

    @Test
    void eachKindOfEventIsExactIfItCanBe() {
        var chances = odds.eventChances(0, 10).get();
        assertThat(chances.keySet()).containsExactly("rolled", "six");
        assertThat(chances.get("six")).containsExactly(Figure.exact(Fraction.ONE.minus(NO_SIX_IN_TEN)));
        assertThat(chances.get("rolled").get().isExact()).isFalse();
    }

    @Test
    void pastTheLimitAllAreEstimates() {
        var few = odds.withMaxBranches(5);
        for (Figure noSix : List.of(
                few.ofState(0, 10, sixes -> sixes).get().chanceOf(0),
                few.ofEvents(0, 10, Six.class::isInstance).get().chanceThat(Seq::isEmpty))) {
            assertThat(noSix.isExact()).isFalse();
            // Three standard errors: a 95% interval misses for one seed in twenty.
            assertThat(noSix.doubleValue()).isCloseTo(NO_SIX_IN_TEN.doubleValue(), within(0.025));
        }
        assertThat(few.eventChances(0, 10).get().get("six").get().doubleValue()).isBetween(0.8, 0.88);
    }

    @Test
    void moreStatesThanItHoldsAreStillExact() {
        var wide = MapGame.of(new MapGame.Place(0, List.of(Vector.range(0, 12_000))));
        assertThat(Odds.of(wide).ofState(0, 0, next -> next >= 11_000).get().chanceOf(true))
                .isEqualTo(Figure.exact(Fraction.of(1, 12)));
    }
}
