package games.referee.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class BagsTest {
    private static final Seq<String> DECK = List.of("J", "Q", "J", "K", "Q", "J");

    /** What play gives, over every throw of the dice that it asks for. */
    private static <T> Map<T, Fraction> played(Function<Step<Object>, T> body, List<Integer> faces, Fraction chance) {
        try {
            return LinkedHashMap.of(Step.run(Rng.faces(faces), body).state(), chance);
        } catch (OutOfFacesException e) {
            return List.rangeClosed(1, e.sides())
                    .map(face -> played(body, faces.append(face), chance.times(Fraction.of(1, e.sides()))))
                    .reduce((some, more) -> some.merge(more, Fraction::plus));
        }
    }

    private static <T> Map<T, Fraction> assertOneBranchEach(int branches, Function<Step<Object>, T> body) {
        var outcomes = OneStep.outcomes(body, branches).get();
        assertThat(outcomes).hasSize(branches);
        assertThat(OneStep.chances(outcomes))
                .isEqualTo(played(body, List.empty(), Fraction.ONE))
                .hasSize(branches);
        return OneStep.chances(outcomes);
    }

    @Test
    void aWeightedPick() {
        var chances = assertOneBranchEach(2, step -> step.pick(List.of("a", "", "ccc"), String::length));
        assertThat(chances.get("ccc")).containsExactly(Fraction.of(3, 4));
    }

    @Test
    void aDraw() {
        assertThat(assertOneBranchEach(3, step -> step.draw(DECK)).get("Q")).containsExactly(Fraction.of(1, 3));
    }

    @Test
    void aDeal() {
        assertThat(assertOneBranchEach(6, step -> step.<String>deal(DECK, 3))
                        .get(new Dealt<>(List.of("J", "Q", "K"), List.of("J", "Q", "J"))))
                .containsExactly(Fraction.of(3, 10));
    }

    @Test
    void aShuffle() {
        assertOneBranchEach(12, step -> step.shuffle(DECK.take(4)));
    }

    @Test
    void aPool() {
        assertThat(assertOneBranchEach(56, step -> step.pool(3, 6)).get(List.of(6, 2, 2)))
                .containsExactly(Fraction.of(3, 216));
        assertThat(OneStep.outcomes(step -> step.pool(10, 6), 3_003).get()).hasSize(3_003);
    }

    @Test
    void namesWhatIsWrong() {
        assertThatThrownBy(() -> Step.run(Rng.lowest(), step -> step.deal(DECK, 7)))
                .hasMessage("count: must be from 0 to 6, but is 7");
        assertThatThrownBy(() -> Step.run(Rng.lowest(), step -> step.draw(List.empty())))
                .hasMessage("deck: must not be empty");
        assertThatThrownBy(() -> Step.run(Rng.lowest(), step -> step.pick(DECK, card -> 0)))
                .hasMessageStartingWith("the sum of the weights");
    }
}
