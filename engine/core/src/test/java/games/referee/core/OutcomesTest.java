package games.referee.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import java.util.ArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class OutcomesTest {
    private static <T> Either<Rejection, Seq<String>> walk(int limit, Function<Step<Object>, T> body) {
        return OneStep.outcomes(body, limit)
                .map(outcomes -> outcomes.map(outcome -> outcome.state() + " " + outcome.probability()));
    }

    @Test
    void anActionGivesEachOutcomeWithItsEvents() {
        assertThat(new Climb().outcomes(10, Climb.Move.LEAP, 6).get())
                .isEqualTo(List.rangeClosed(1, 6)
                        .map(face -> new Outcome<>(10 + face, List.of("up " + face), Fraction.of(1, 6))));
    }

    @Test
    void aRejectedActionGivesItsRejection() {
        assertThat(new Climb().outcomes(0, Climb.Move.FLY, 6).getLeft().code()).isEqualTo("no-wings");
    }

    @Test
    void outcomesCanBeTakenOneAtATime() {
        var given = new ArrayList<Object>();
        Climb climb = new Climb();

        assertThat(climb.forEachOutcome(0, Climb.Move.FLY, 6, given::add).get().code())
                .isEqualTo("no-wings");
        assertThat(climb.forEachOutcome(10, Climb.Move.LEAP, 5, given::add)).containsExactly(new TooManyBranches(5));
        assertThat(climb.forEachOutcome(10, Climb.Move.LEAP, 6, given::add)).isEmpty();
        assertThat(given).isEqualTo(climb.outcomes(10, Climb.Move.LEAP, 6).get().toJavaList());
        assertThatThrownBy(() -> climb.forEachOutcome(10, Climb.Move.LEAP, 0, given::add))
                .isInstanceOf(InvalidValueException.class);
    }

    @Test
    void chancesStayExactOnBothSidesOfTheLargestLong() {
        int most = Integer.MAX_VALUE;
        for (int third = 1; third <= 4; third++) {
            int outOf = third;
            Fraction least = OneStep.outcomes(
                            step -> step.chance(1, most) && step.chance(1, most - 1) && step.die(outOf) == 1, 9)
                    .get()
                    .last()
                    .probability();
            assertThat(least).isEqualTo(Fraction.of(1, most * (most - 1L)).times(Fraction.of(1, outOf)));
        }
    }

    @Test
    void aRollIsOneChoiceOverItsTotals() {
        assertThat(walk(3, step -> step.roll(Dice.of("2d2+5"))).get()).containsExactly("7 1/4", "8 1/2", "9 1/4");
    }

    @Test
    void laterChoicesMayDependOnEarlierOnes() {
        assertThat(walk(3, step -> step.chance(3, 10) ? step.pick(List.of("head", "leg")) : "miss")
                        .get())
                .containsExactly("miss 7/10", "head 3/20", "leg 3/20");
    }

    @Test
    void certaintiesDoNotBranch() {
        assertThat(walk(1, step -> step.chance(0, 5) + "," + step.chance(5, 5) + "," + step.die(1))
                        .get())
                .containsExactly("false,true,1 1/1");
    }

    @Test
    void theLimitIsExact() {
        assertThat(walk(36, step -> step.die(6) + step.die(6)).get()).hasSize(36);
        Rejection tooMany = walk(35, step -> step.die(6) + step.die(6)).getLeft();
        assertThat(tooMany).isEqualTo(new TooManyBranches(35));
        assertThat(tooMany.code()).isEqualTo("too-many-branches");
        assertThat(tooMany.message()).contains("35");
    }

    @Test
    void aRuleThatRollsUntilASixIsStopped() {
        var result = walk(1_000, step -> {
            int rolls = 1;
            while (step.die(6) != 6) {
                rolls++;
            }
            return rolls;
        });
        assertThat(result.getLeft()).isEqualTo(new TooManyBranches(1_000));
    }

    @Test
    void impureRulesAreNamed() {
        AtomicInteger sides = new AtomicInteger(2);
        assertThatThrownBy(() -> walk(100, step -> step.die(sides.incrementAndGet())))
                .hasMessageContaining("not pure");
        AtomicInteger calls = new AtomicInteger();
        assertThatThrownBy(() -> walk(100, step -> calls.incrementAndGet() == 1 ? step.die(2) : 0))
                .hasMessageContaining("not pure");
    }
}
