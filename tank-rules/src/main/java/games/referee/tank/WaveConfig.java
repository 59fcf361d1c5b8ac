package games.referee.tank;

import games.referee.core.Require;
import games.referee.tank.config.Limits;
import org.immutables.value.Value;

/** The numbers of survival mode. */
@Value.Immutable
@ValueStyle
public abstract class WaveConfig {
    WaveConfig() {}

    /** The enemies in the first wave. */
    @Value.Default
    public int first() {
        return 4;
    }

    /** How many more each wave has than the last. */
    @Value.Default
    public int growth() {
        return 2;
    }

    /** The most enemies on the field. The rest of a wave waits. */
    @Value.Default
    public int maxAtOnce() {
        return 20;
    }

    /** The ticks between two arrivals. */
    @Value.Default
    public int arrivalTicks() {
        return 30;
    }

    /** The ticks from the end of a wave to the next arrival. */
    @Value.Default
    public int breakTicks() {
        return 120;
    }

    /** How many cells an arrival keeps from every player, across or down. */
    @Value.Default
    public int minDistance() {
        return 3;
    }

    @Value.Check
    void check() {
        Require.range("first", first(), 1, Limits.ENEMIES);
        Require.range("growth", growth(), 0, Limits.ENEMIES);
        Require.range("maxAtOnce", maxAtOnce(), 1, Limits.ENEMIES);
        Require.range("arrivalTicks", arrivalTicks(), 1, Limits.TICKS);
        Require.range("breakTicks", breakTicks(), 1, Limits.TICKS);
        Require.range("minDistance", minDistance(), 0, Limits.CELLS_A_SIDE);
    }

    /** Begins with the defaults. */
    public static Builder builder() {
        return new Builder();
    }

    /** Begins with this one's values. */
    public final Builder toBuilder() {
        return builder().from(this);
    }

    /** Builds a {@link WaveConfig}. */
    public static final class Builder extends ImmutableWaveConfig.Builder {
        Builder() {}
    }
}
