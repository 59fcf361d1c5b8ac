package games.referee.core.grid;

import static org.assertj.core.api.Assertions.assertThat;

import io.vavr.collection.List;
import org.junit.jupiter.api.Test;

class GridTest {
    private final Position here = new Position(4, 7);

    @Test
    void directionsRunClockwiseWithYDownward() {
        var all = List.of(Direction.values());
        assertThat(all.map(here::step).mkString()).isEqualTo("(4, 6)(5, 7)(4, 8)(3, 7)");
        assertThat(all).allMatch(way -> here.step(way).step(way.opposite()).equals(here));
        assertThat(all.filter(Direction::isHorizontal)).containsExactly(Direction.RIGHT, Direction.LEFT);
    }

    @Test
    void positionsSortInReadingOrder() {
        assertThat(here).isGreaterThan(new Position(9, 6)).isLessThan(new Position(5, 7));
        assertThat(here.distanceSquared(new Position(1, 3))).isEqualTo(25);
    }
}
