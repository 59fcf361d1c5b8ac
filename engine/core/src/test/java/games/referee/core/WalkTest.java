package games.referee.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.vavr.collection.List;
import io.vavr.collection.Map;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class WalkTest {
    private static final Dice TWO_D6 = Dice.of("2d6");

    private static <T> Map<T, Fraction> chances(int limit, Function<Step<String>, T> body) {
        return OneStep.chances(OneStep.<String>walk(limit).outcomesOf(body).get());
    }

    private static <T> Map<T, Fraction> everyBranch(Function<Step<String>, T> body) {
        return OneStep.chances(OneStep.outcomes(body, 100_000).get());
    }

    private static int damage(Step<String> step) {
        return step.merged(dice -> {
            int attack = dice.roll(TWO_D6);
            dice.emit("attack " + attack);
            return Math.max(0, attack - dice.roll(TWO_D6));
        });
    }

    @Test
    void mergedPartsGiveTheSameOddsFromFewerBranches() {
        Function<Step<String>, Integer> twoBlows = step -> damage(step) + damage(step);
        assertThat(chances(2_000, twoBlows)).isEqualTo(everyBranch(twoBlows));
        assertThat(OneStep.<String>walk(2_000).unmerged().outcomesOf(twoBlows).getLeft())
                .isEqualTo(new TooManyBranches(2_000));
    }

    @Test
    void eventsThatAreHeardStayInOrder() {
        var outcomes = OneStep.<String>walk(1_000)
                .hearing(event -> !event.startsWith("attack") || event.endsWith("12"))
                .outcomesOf(step -> {
                    step.emit("before");
                    boolean hurt = damage(step) > 0;
                    step.emit("after");
                    return hurt;
                })
                .get();
        assertThat(outcomes)
                .hasSize(4)
                .contains(new Outcome<>(true, List.of("before", "attack 12", "after"), Fraction.of(35, 1_296)));
    }

    @Test
    void aFoldMergesAfterEachActor() {
        Function<Step<String>, Integer> sixes =
                step -> step.fold(0, List.range(0, 30), (count, die) -> step.die(6) == 6 ? count + 1 : count);
        assertThat(chances(5_000, sixes).get(30))
                .containsExactly(
                        Fraction.of(BigInteger.ONE, BigInteger.valueOf(6).pow(30)));
        assertThat(Step.run(Rng.highest(), sixes).state()).isEqualTo(30);
    }

    @Test
    void aFoldOverADraftCopiesItOnlyInAWalk() {
        int[] frozen = {0};
        Function<Step<String>, Integer> total = step -> step.<int[], Integer>fold(
                        new int[1],
                        4,
                        (draft, actor) -> draft[0] += actor * step.die(4),
                        draft -> {
                            frozen[0]++;
                            return draft[0];
                        },
                        value -> new int[] {value})[0];
        assertThat(Step.run(Rng.highest(), total).state()).isEqualTo(24);
        var expected = everyBranch(total);
        assertThat(frozen[0]).isZero();
        assertThat(chances(120, total)).isEqualTo(expected);
    }

    @Test
    void aPartOfOneInputIsWorkedOutOnce() {
        int[] runs = {0};
        BiFunction<Integer, Step<String>, Boolean> even = (sides, dice) -> {
            runs[0]++;
            return dice.die(sides) % 2 == 0;
        };
        var chances = chances(100, step -> step.merged(step.die(10) > 5 ? 3 : 4, even));
        assertThat(chances.get(true)).containsExactly(Fraction.of(5, 12));
        assertThat(runs[0]).isEqualTo(3 + 4);
    }

    @Test
    void onlyAWalkDropsTheLog() {
        assertThat(chances(1, Step::keepsLog).keySet()).containsExactly(false);
        assertThat(everyBranch(Step::keepsLog).keySet()).containsExactly(true);
        assertThat(Step.run(Rng.lowest(), Step::keepsLog).state()).isTrue();
    }

    @Test
    void walksTheSetUpAndGivesASolverPlainChances() {
        var walk = Walk.of(new Climb(), 10);
        assertThat(walk.hearing(event -> true).setUps().get())
                .containsExactly(new Outcome<>(0, List.of("began"), Fraction.ONE));
        assertThat(walk.outcomes(0, Climb.Move.FLY).getLeft().code()).isEqualTo("no-wings");
        var seen = new ArrayList<Double>();
        assertThat(walk.forEach(0, Climb.Move.LEAP, (state, events, chance) -> seen.add(state * chance)))
                .isEmpty();
        assertThat(List.ofAll(seen).sum().doubleValue()).isBetween(3.4999, 3.5001);
    }

    @Test
    void aNestedGameKeepsItsDiceEventsAndOdds() {
        var inner = new Climb();
        Function<Step<Integer>, Integer> outer =
                step -> step.apply(inner, step.start(inner, String::length), Climb.Move.LEAP, String::length);
        var alone = inner.apply(0, Climb.Move.LEAP, Rng.seeded(7)).get();
        var nested = Step.run(Rng.seeded(7), outer);
        assertThat(nested.state()).isEqualTo(alone.state());
        assertThat(nested.rng()).isEqualTo(alone.rng());
        assertThat(nested.events()).containsExactly(5, 4);
        assertThat(OneStep.<Integer>walk(6)
                        .hearing(length -> length == 4)
                        .outcomesOf(outer)
                        .get())
                .hasSize(6)
                .contains(new Outcome<>(2, List.of(4), Fraction.of(1, 6)));
        assertThatThrownBy(() -> Step.run(Rng.lowest(), step -> step.apply(inner, 0, Climb.Move.FLY, event -> event)))
                .hasMessageContaining("You have no wings.");
    }

    @Test
    void aPlayoutReachesTheStatesOfAMatch() {
        var match = Match.start(new Climb(), 3);
        var playout = Playout.from(match.rules(), match.state(), match.rng());
        while (!playout.status().isOver()) {
            match = match.play(Climb.Move.LEAP).get();
            assertThat(playout.play(Climb.Move.LEAP)).isEqualTo(match.state());
        }
        assertThat(playout.rng()).isEqualTo(match.rng());
        playout.moveTo(0);
        assertThat(playout.legalActions()).hasSize(2);
    }
}
