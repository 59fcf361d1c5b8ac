package games.referee.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.vavr.collection.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RequireTest {
    @Test
    void rangesIncludeBothEnds() {
        assertThat(List.of(1, 3).map(n -> Require.range("n", n, 1, 3))).containsExactly(1, 3);
        assertThat(List.of(1L, 3L).map(n -> Require.range("n", n, 1L, 3L))).containsExactly(1L, 3L);
        assertThatThrownBy(() -> Require.range("n", 4, 1, 3)).hasMessage("n: must be from 1 to 3, but is 4");
        assertThatThrownBy(() -> Require.range("n", 4L, 1L, 3L)).hasMessage("n: must be from 1 to 3, but is 4");
        assertThatThrownBy(() -> Require.range("n", 0L, 1L, 3L)).hasMessage("n: must be from 1 to 3, but is 0");
    }

    @ParameterizedTest
    @CsvSource({"ship,hp,ship.hp: bad", "hold,[2],hold[2]: bad", "'',hp,hp: bad", "ship,'',ship: bad", "'','',bad"})
    void pathsJoin(String parent, String path, String message) {
        assertThat(new InvalidValueException(path, "bad").within(parent)).hasMessage(message);
    }
}
