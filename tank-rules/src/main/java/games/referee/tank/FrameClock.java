package games.referee.tank;

import games.referee.core.Require;
import games.referee.tank.config.Limits;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Turns the times of frames into whole ticks, so that a game runs at one speed on any screen. It is an immutable value,
 * reads no clock itself, and carries the remainder over exactly.
 *
 * <pre>{@code
 * clock = clock.advance(microsSinceLastFrame);
 * for (int i = 0; i < clock.ticksDue(); i++) { ... }
 * }</pre>
 */
public final class FrameClock {
    private static final int SECOND = 1_000_000;

    /** After a stall, a game that caught up on all of it would be lost before the player saw a frame. */
    private static final int LONGEST_CATCH_UP = SECOND / 4;

    private static final int METER_WINDOW = SECOND / 2;

    private final int ticksPerSecond;
    private final int ticksDue;

    /** In millionths of a tick. */
    private final int remainder;

    private final Meter meter;

    private FrameClock(int ticksPerSecond, int ticksDue, int remainder, Meter meter) {
        this.ticksPerSecond = ticksPerSecond;
        this.ticksDue = ticksDue;
        this.remainder = remainder;
        this.meter = meter;
    }

    /** A clock before its first frame, for a rate such as {@link TankConfig#ticksPerSecond()}. */
    public static FrameClock of(int ticksPerSecond) {
        Require.range("ticksPerSecond", ticksPerSecond, 1, Limits.TICKS_PER_SECOND);
        return new FrameClock(ticksPerSecond, 0, 0, new Meter(0, 0, 0));
    }

    /**
     * The clock after one more frame. A frame is worth at most a quarter of a second of ticks, and none if time ran backward.
     *
     * @param micros the microseconds since the last frame
     */
    public FrameClock advance(int micros) {
        int elapsed = Math.max(0, micros);
        int total = remainder + Math.min(elapsed, LONGEST_CATCH_UP) * ticksPerSecond;
        return new FrameClock(ticksPerSecond, total / SECOND, total % SECOND, meter.count(elapsed));
    }

    /** The ticks to play for the last frame. */
    public int ticksDue() {
        return ticksDue;
    }

    /** How far time has come toward the next tick, from 0 to 999 thousandths, for drawing between two ticks. */
    public int thousandths() {
        return remainder / 1_000;
    }

    /** The frames a second, rounded, and measured anew every half second. It is 0 until then. */
    public int framesPerSecond() {
        return meter.rate();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FrameClock that
                && ticksPerSecond == that.ticksPerSecond
                && ticksDue == that.ticksDue
                && remainder == that.remainder
                && meter.equals(that.meter);
    }

    @Override
    public int hashCode() {
        return Objects.hash(ticksPerSecond, ticksDue, remainder, meter);
    }

    @Override
    public String toString() {
        return "FrameClock[ticksDue=" + ticksDue + ", framesPerSecond=" + meter.rate() + "]";
    }

    private record Meter(int frames, int micros, int rate) {
        Meter count(int elapsed) {
            if (elapsed < METER_WINDOW - micros) {
                return new Meter(frames + 1, micros + elapsed, rate);
            }
            long window = (long) micros + elapsed;
            return new Meter(0, 0, (int) (((frames + 1L) * SECOND + window / 2) / window));
        }
    }
}
