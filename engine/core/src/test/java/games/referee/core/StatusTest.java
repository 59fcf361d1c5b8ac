package games.referee.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.vavr.collection.List;
import org.junit.jupiter.api.Test;

class StatusTest {
    @Test
    void knowsItsSide() {
        assertThat(Status.turnOf(0))
                .isEqualTo(Status.ONGOING)
                .isNotEqualTo(Status.turnOf(1))
                .isNotEqualTo(Status.WON);
        assertThat(Status.turnOf(1).side()).isEqualTo(1);
        assertThat(Status.turnOf(2)).hasToString("ongoing (side 2)").hasSameHashCodeAs(Status.turnOf(2));
        assertThat(Status.wonBy(1)).hasToString("won (side 1)").doesNotHaveSameHashCodeAs(Status.WON);
        assertThat(Status.wonBy(0).kind()).isEqualTo(Status.Kind.WON);
        assertThatThrownBy(() -> Status.turnOf(-1)).isInstanceOf(InvalidValueException.class);
    }

    @Test
    void everyEndingIsOver() {
        assertThat(List.of(Status.WON, Status.LOST, Status.DRAWN, Status.ABANDONED))
                .allMatch(Status::isOver);
        assertThat(Status.turnOf(1).isOver()).isFalse();
    }
}
