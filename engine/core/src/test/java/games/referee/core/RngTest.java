package games.referee.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The vectors were computed by a separate implementation. Saves depend on them, so they are never rewritten. */
class RngTest {
    private static Seq<Integer> throwsOf(Rng rng, int sides, int count) {
        return Step.run(rng, step -> List.fill(count, () -> sides).map(step::die))
                .state();
    }

    @Test
    void theStreamIsPinned() {
        Draw<Long> first = Rng.seeded(42).nextLong();
        assertThat(first.value()).isEqualTo(-4767286540954276203L);
        assertThat(first.rng().nextLong().value()).isEqualTo(2949826092126892291L);
    }

    @Test
    void theDiceArePinned() {
        assertThat(throwsOf(Rng.seeded(42), 6, 12)).containsExactly(5, 1, 2, 3, 1, 6, 2, 5, 3, 4, 2, 3);
        assertThat(throwsOf(Rng.seeded(42), 1000, 4)).containsExactly(742, 160, 279, 345);
        assertThat(throwsOf(Rng.seeded(42), 1_500_000_000, 5))
                .containsExactly(417901696, 516286075, 57045253, 1302342115, 327607791);
    }

    @Test
    void onlyTheDrawsThatWouldBiasADieAreThrownAway() {
        Rng lastKept = Rng.seeded(-6779502238530846486L);
        assertThat(lastKept.die(3).rng()).isEqualTo(lastKept.nextLong().rng());
        Rng thrownAway = Rng.seeded(7046029254386353131L);
        assertThat(thrownAway.die(3))
                .isEqualTo(new Draw<>(3, thrownAway.nextLong().rng().nextLong().rng()));
    }

    @Test
    void theForksArePinned() {
        Rng rng = Rng.seeded(42);
        assertThat(rng.fork(0)).isEqualTo(Rng.seeded(1086519503317957936L));
        assertThat(rng.fork(1)).isEqualTo(Rng.seeded(-8548332829466248909L));
        assertThat(rng.fork("bot")).isEqualTo(Rng.seeded(-8549427995823391299L));
        assertThat(Policy.rngFor(42, 7)).isEqualTo(Rng.seeded(2299818275087565904L));
        assertThat(Rng.highest().fork(3)).isEqualTo(Rng.seeded(0).fork(3));
    }

    @Test
    void scriptedDiceShowTheirFaces() {
        assertThat(throwsOf(Rng.highest(), 8, 2)).containsExactly(8, 8);
        assertThat(throwsOf(Rng.lowest(), 8, 2)).containsExactly(1, 1);
        assertThat(Rng.faces(3, 6, 1).roll(Dice.of("2d6+2"))).isEqualTo(new Draw<>(11, Rng.faces(1)));
        assertThat(Rng.faces(2).pick(List.of("a", "b", "c")).value()).isEqualTo("b");
        assertThatThrownBy(() -> Rng.highest().nextLong()).hasMessageContaining("highest");
        assertThatThrownBy(() -> Rng.faces(0)).hasMessage("face: must be at least 1, but is 0");
    }

    @Test
    void aListThatRunsOutSaysWhichDieIsNeeded() {
        assertThatThrownBy(() -> Rng.faces(3).roll(Dice.of("2d8")))
                .hasMessageContaining("d8")
                .isInstanceOfSatisfying(
                        OutOfFacesException.class, e -> assertThat(e.sides()).isEqualTo(8));
    }

    @Test
    void aFaceThatTheDieLacksIsAnError() {
        assertThatThrownBy(() -> Rng.faces(7).die(6))
                .isInstanceOfSatisfying(
                        NoSuchFaceException.class, e -> assertThat(e.face()).isEqualTo(7));
    }

    @ParameterizedTest
    @ValueSource(strings = {"seeded:-9223372036854775808", "seeded:42", "highest", "lowest", "faces:3,4,1", "faces:"})
    void textReadsBack(String text) {
        assertThat(Rng.parse(text).get())
                .hasToString(text)
                .hasSameHashCodeAs(Rng.parse(text).get());
        assertThat(Rng.parse(text).get()).isNotEqualTo(Rng.seeded(0)).doesNotHaveSameHashCodeAs(Rng.seeded(0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "42", "seeded:", "seeded:9223372036854775808", "faces:0", "faces:1,,2", "faces:1,"})
    void otherTextIsRefused(String text) {
        assertThat(Rng.parse(text).getLeft().message()).contains("is not an RNG");
    }
}
