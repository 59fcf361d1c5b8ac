package games.referee.harness.lab;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Rejection;
import games.referee.core.Rules;
import games.referee.core.Status;
import games.referee.core.Step;
import games.referee.lab.Bots;
import games.referee.lab.Simulation;
import games.referee.lab.Summary;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HistogramTest {
    private static final int CAP = 2000;

    /** A game of 1 to 40 actions, or with some chance a far longer one. The state is the actions left. */
    private static final class Countdown extends Rules<Integer, String, String> {
        private final int farPercent;
        private final int farLength;

        Countdown(int farPercent, int farLength) {
            this.farPercent = farPercent;
            this.farLength = farLength;
        }

        @Override
        protected Integer setUp(Step<String> step) {
            return step.chance(farPercent, 100) ? farLength : step.die(40);
        }

        @Override
        public Option<Rejection> check(Integer left, String action) {
            return Option.none();
        }

        @Override
        protected Integer resolve(Integer left, String action, Step<String> step) {
            return left - 1;
        }

        @Override
        public Seq<String> legalActions(Integer left) {
            return List.of("count");
        }

        @Override
        public Status status(Integer left) {
            return left == 0 ? Status.WON : Status.ONGOING;
        }
    }

    private static Summary simulate(int farPercent, int farLength) {
        Countdown rules = new Countdown(farPercent, farLength);
        return Simulation.of(rules, Bots.random(rules))
                .withMaxActions(CAP)
                .run(200)
                .get();
    }

    @ParameterizedTest
    @CsvSource({"3, 1500", "3, 9999", "40, 9999", "85, 9999"})
    void farGamesAreCountedApartAndSqueezeNoOthers(int farPercent, int farLength) {
        Summary summary = simulate(farPercent, farLength);
        Histogram histogram = Histogram.of(List.of(summary), 12).head();

        assertThat(histogram.bars().count(bar -> bar.games() > 0)).isGreaterThanOrEqualTo(3);
        assertThat(histogram.leftOut())
                .isPositive()
                .isEqualTo(summary.lengths().histogram(2).last().games());
    }

    @Test
    void aValueOfASweepAtWhichNoGameEndsLeavesTheAxisToTheOthers() {
        Seq<Histogram> both = Histogram.of(List.of(simulate(100, 9999), simulate(0, 9999)), 12);

        assertThat(both.map(Histogram::leftOut)).containsExactly(200L, 0L);
        assertThat(both.last().bars()).hasSize(11);
        assertThat(Charts.histogram(both.head()).toString())
                .contains("100% were longer")
                .doesNotContain("NaN");
    }

    @Test
    void gamesThatAllReachTheCapShareOneBar() {
        Histogram histogram = Histogram.of(List.of(simulate(100, 9999)), 12).head();

        assertThat(histogram.bars().map(Histogram::label)).containsExactly("2,000");
        assertThat(histogram.leftOut()).isZero();
    }
}
