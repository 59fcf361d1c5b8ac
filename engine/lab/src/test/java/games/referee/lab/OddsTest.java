package games.referee.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import games.referee.core.Fraction;
import games.referee.core.Outcome;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OddsTest {
    private final DiceCup cup = new DiceCup(1);
    private final Odds<Integer, Integer, Integer> odds = Odds.of(cup);

    @Test
    void addsUpBranchesThatMeasureAlike() {
        Distribution<Integer> totals = odds.distribution(0, 2, Outcome::state).get();

        assertThat(totals.isExact()).isTrue();
        assertThat(totals.values().toJavaList()).containsExactly(7, 6, 8, 5, 9, 4, 10, 3, 11, 2, 12);
        assertThat(totals.chanceOf(7)).hasToString("1/6");
        assertThat(totals.chanceOf(13)).hasToString("0/1");
        assertThat(totals.chanceThat(total -> total > 10)).hasToString("1/12");
        assertThat(totals.mean(total -> total)).hasToString("7/1");
        assertThat(totals.map(total -> total % 2 == 0)).hasToString("{true: 1/2, false: 1/2}");
    }

    @Test
    void measuresEventsToo() {
        Figure doubles = odds.chance(
                        0, 2, outcome -> outcome.events().distinct().size() == 1)
                .get();
        assertThat(doubles.fraction()).isEqualTo(Fraction.of(1, 6));
    }

    @Test
    void givesTheRejectionOfAnActionThatIsRefused() {
        assertThat(odds.distribution(0, 0, Outcome::state).getLeft().code()).isEqualTo("no-dice");
    }

    @Test
    void isExactAtTheLimitAndAnEstimateOneBranchPastIt() {
        Figure exact =
                odds.withMaxBranches(1296).chance(0, 4, it -> it.state() == 14).get();
        Figure estimate =
                odds.withMaxBranches(1295).chance(0, 4, it -> it.state() == 14).get();

        assertThat(exact).hasToString("73/648");
        assertThat(estimate.isExact()).isFalse();
        assertThat(estimate.toString()).startsWith("about 0.11").contains("95% interval");
        assertThat(estimate.interval().contains(exact.doubleValue())).isTrue();
    }

    @Test
    void doesNotWalkAHopelessNumberOfBranches() {
        Distribution<Integer> totals = odds.withMaxBranches(100_000)
                .withSamples(1000)
                .distribution(0, 40, Outcome::state)
                .get();

        assertThat(totals.samples()).isEqualTo(1000);
        assertThat(totals.mean(total -> total).interval().contains(140)).isTrue();
        assertThat(cup.timesResolved).isLessThan(5000);
    }

    @Test
    void anEstimateDependsOnItsSeedAlone() {
        Odds<Integer, Integer, Integer> sampling = odds.withMaxBranches(1).withSamples(200);
        assertThat(sampling.withSeed(1).distribution(0, 3, Outcome::state))
                .isEqualTo(sampling.withSeed(1).distribution(0, 3, Outcome::state))
                .isNotEqualTo(sampling.withSeed(2).distribution(0, 3, Outcome::state));
    }

    @Test
    void intervalsHoldTheTruthAboutNineteenTimesInTwenty() {
        List<Distribution<Integer>> estimates = List.range(0, 1000)
                .map(seed -> odds.withMaxBranches(1)
                        .withSamples(200)
                        .withSeed(seed)
                        .<Integer>distribution(0, 1, Outcome::state)
                        .get());

        assertThat(estimates.count(it -> it.chanceOf(6).interval().contains(1 / 6.0)))
                .isBetween(930, 970);
        assertThat(estimates.count(it -> it.mean(face -> face).interval().contains(3.5)))
                .isBetween(930, 970);
    }

    /** The expected values are those of a printed table of Student's t, at 97.5%. */
    @ParameterizedTest
    @CsvSource({"2, 12.7062", "3, 4.3027", "5, 2.7764", "10, 2.2622", "11, 2.2281", "31, 2.0423", "1001, 1.9623"})
    void aMeanOfFewSamplesHasStudentsInterval(int samples, double t) {
        // A mean of 1 with this mean square has a standard error of 2.
        Interval interval = Figure.sampledMean(Fraction.ONE, Fraction.of(4L * samples - 3, 1), samples)
                .interval();

        assertThat(interval.low()).isCloseTo(1 - 2 * t, within(2e-4));
        assertThat(interval.high()).isCloseTo(1 + 2 * t, within(2e-4));
    }

    @Test
    void figuresAreEqualOnlyIfAsSureOfTheSameValue() {
        Figure half = Figure.exact(Fraction.of(1, 2));
        Figure sampled = Figure.sampledShare(Fraction.of(1, 2), 10);

        assertThat(half.isExact()).isTrue();
        assertThat(half).isEqualTo(Figure.exact(Fraction.of(2, 4))).isNotIn(Figure.exact(Fraction.ONE), sampled);
        assertThat(sampled).isNotEqualTo(Figure.sampledShare(Fraction.of(1, 2), 20));
    }

    @ParameterizedTest
    @CsvSource({"0.9, false", "1, true", "2, true", "2.1, false"})
    void anIntervalHoldsItsEndsAndNoMore(double value, boolean isInside) {
        assertThat(new Interval(1, 2).contains(value)).isEqualTo(isInside);
    }

    @Test
    void aShareOfNoneStillHasRoomAboveIt() {
        Interval none = Figure.sampledShare(Fraction.ZERO, 10).interval();
        Interval all = Figure.sampledShare(Fraction.ONE, 10).interval();

        assertThat(none.low()).isZero();
        assertThat(none.high()).isCloseTo(0.2775, within(1e-4));
        assertThat(all.low()).isCloseTo(0.7225, within(1e-4));
        assertThat(all.high()).isOne();
    }
}
