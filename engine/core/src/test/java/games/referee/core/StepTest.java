package games.referee.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.vavr.collection.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StepTest {
    @Test
    void chanceSucceedsOnTheTopFaces() {
        assertThat(List.rangeClosed(1, 10)
                        .filter(face -> Step.run(Rng.faces(face), step -> step.chance(3, 10))
                                .state()))
                .containsExactly(8, 9, 10);
    }

    @Test
    void aCertainResultStillTakesAFace() {
        var result = Step.run(
                Rng.faces(1, 10, 1, 1, 5),
                step -> List.<Object>of(step.chance(10, 10), step.chance(0, 10), step.die(1), step.pick(List.of("a"))));
        assertThat(result.state()).containsExactly(true, false, 1, "a");
        assertThat(result.rng()).isEqualTo(Rng.faces(5));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 16, 17, 100})
    void eventsKeepTheirOrder(int count) {
        Transition<String, Integer> result = Step.run(Rng.lowest(), step -> {
            List.range(0, count).forEach(step::emit);
            return "done";
        });
        assertThat(result.events()).isEqualTo(List.range(0, count));
    }

    @Test
    void aStepIsDeadAfterItsTransition() {
        Step<String> leaked =
                Step.<Step<String>, String>run(Rng.seeded(1), step -> step).state();
        List.<Runnable>of(
                        () -> leaked.die(6),
                        () -> leaked.roll(Dice.of("d6")),
                        () -> leaked.chance(1, 2),
                        () -> leaked.emit("x"))
                .forEach(use -> assertThatThrownBy(use::run).isInstanceOf(IllegalStateException.class));
    }

    @Test
    void impossibleDiceAreNamed() {
        Rng rng = Rng.seeded(1);
        assertThatThrownBy(() -> rng.die(0)).hasMessage("sides: must be at least 1, but is 0");
        assertThatThrownBy(() -> rng.pick(List.empty())).hasMessage("options: must not be empty");
        assertThatThrownBy(() -> Step.run(rng, step -> step.chance(11, 10)))
                .hasMessage("successes: must be from 0 to 10, but is 11");
    }

    @Test
    void transitionsAreValues() {
        Climb rules = new Climb();
        var leap = rules.apply(1, Climb.Move.LEAP, Rng.faces(2, 5)).get();
        var same = rules.apply(1, Climb.Move.LEAP, Rng.faces(2, 5)).get();
        var otherState = rules.apply(2, Climb.Move.LEAP, Rng.faces(2, 5)).get();
        assertThat(leap)
                .isEqualTo(same)
                .hasSameHashCodeAs(same)
                .isNotEqualTo(otherState)
                .doesNotHaveSameHashCodeAs(otherState)
                .isNotEqualTo(rules.apply(2, Climb.Move.LEAP, Rng.faces(1, 5)).get())
                .isNotEqualTo(rules.apply(1, Climb.Move.LEAP, Rng.faces(2, 6)).get())
                .hasToString("Transition[state=3, events=List(up 2), rng=faces:5]");
    }
}
