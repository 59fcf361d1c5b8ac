package games.referee.harness.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;

class CameraProperties {
    @Example
    void movesOnlyAsFarAsTheMarginNeeds() {
        assertThat(Camera.follow(10, 15, 3, 12, 99)).isEqualTo(10);
        assertThat(Camera.follow(10, 12, 3, 12, 99)).isEqualTo(9);
        assertThat(Camera.follow(10, 19, 3, 12, 99)).isEqualTo(11);
    }

    @Property(seed = "1", tries = 300)
    void showsThePlayerStaysOnTheMapAndThenStandsStill(
            @ForAll @IntRange(max = 99) int before,
            @ForAll @IntRange(max = 99) int place,
            @ForAll @IntRange(max = 20) int margin,
            @ForAll @IntRange(min = 1, max = 40) int window,
            @ForAll @IntRange(min = 1, max = 99) int map) {
        int player = place % map;

        int first = Camera.follow(before, player, margin, window, map);

        assertThat(player).isBetween(first, first + window - 1);
        assertThat(first).isBetween(0, Math.max(0, map - window));
        assertThat(Camera.follow(first, player, margin, window, map)).isEqualTo(first);
        Statistics.collect(first > 0 && first < map - window);
        Statistics.coverage(midMap -> midMap.check(true).count(count -> count > 20));
    }
}
