package games.referee.tank;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FrameClockTest {
    @ParameterizedTest
    @ValueSource(ints = {5, 24, 30, 60, 75, 144, 240})
    void tenSecondsAreSixHundredTicksAtAnyRefreshRate(int hertz) {
        FrameClock clock = FrameClock.of(60);
        int ticks = 0;
        for (long frame = 0; frame < 10L * hertz; frame++) {
            clock = clock.advance((int) ((frame + 1) * 1_000_000 / hertz - frame * 1_000_000 / hertz));
            ticks += clock.ticksDue();
        }
        assertThat(ticks).isEqualTo(600);
        assertThat(clock.framesPerSecond()).isEqualTo(hertz);
    }

    @Test
    void theRemainderIsCarriedOver() {
        FrameClock clock = FrameClock.of(60).advance(25_000);
        assertThat(clock)
                .extracting(FrameClock::ticksDue, FrameClock::thousandths, FrameClock::framesPerSecond)
                .containsExactly(1, 500, 0);
        assertThat(clock.advance(25_000).ticksDue()).isEqualTo(2);
    }

    @Test
    void aStallIsWorthAQuarterOfASecondAndTimeRunningBackwardNothing() {
        assertThat(FrameClock.of(60).advance(1).advance(Integer.MAX_VALUE).ticksDue())
                .isEqualTo(15);
        assertThat(FrameClock.of(60).advance(Integer.MIN_VALUE))
                .isEqualTo(FrameClock.of(60).advance(0));
    }

    @Test
    void theRateIsMeasuredEveryHalfSecondAndRounded() {
        assertThat(FrameClock.of(60).advance(250_000).advance(249_999).framesPerSecond())
                .isZero();
        assertThat(FrameClock.of(60).advance(250_000).advance(250_000).framesPerSecond())
                .isEqualTo(4);
        assertThat(FrameClock.of(60).advance(600_000).framesPerSecond()).isEqualTo(2);
    }

    @Test
    void itIsAValue() {
        FrameClock clock = FrameClock.of(60).advance(20_000);
        assertThat(clock)
                .hasSameHashCodeAs(FrameClock.of(60).advance(20_000))
                .isNotEqualTo(FrameClock.of(60).advance(20_001));
        assertThat(FrameClock.of(60))
                .isNotEqualTo(FrameClock.of(50))
                .isNotEqualTo(FrameClock.of(60).advance(0));
    }
}
