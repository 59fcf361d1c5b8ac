package games.referee.tank;

import games.referee.core.Require;
import games.referee.tank.config.ConfigCheck;
import games.referee.tank.config.Limits;
import org.immutables.value.Value;

/** The numbers of the power-ups. */
@Value.Immutable
@ValueStyle
public abstract class PowerUpConfig {
    PowerUpConfig() {}

    /** A destroyed enemy leaves one with 1 chance in this many; never, at 0. */
    @Value.Default
    public int dropOneIn() {
        return 4;
    }

    /** The side of the square that a player must overlap to pick one up. It is even. */
    @Value.Default
    public int size() {
        return 60;
    }

    /** How long one lies on the field. */
    @Value.Default
    public int lifetimeTicks() {
        return 600;
    }

    /** What picking one up scores. */
    @Value.Default
    public int points() {
        return 500;
    }

    /** How long a {@code shield} lasts. */
    @Value.Default
    public int shieldTicks() {
        return 600;
    }

    /** How long a {@code freeze} lasts. */
    @Value.Default
    public int freezeTicks() {
        return 600;
    }

    /** A {@code life} adds nothing to a player who has this many. */
    @Value.Default
    public int maxLives() {
        return 9;
    }

    /** The reload time with a {@code star}, as a share of the usual. It is rounded up. */
    @Value.Default
    public int starReloadPercent() {
        return 50;
    }

    @Value.Check
    void check() {
        Require.range("dropOneIn", dropOneIn(), 0, Limits.WEIGHT);
        ConfigCheck.requireEvenSize("size", size(), Limits.CELL_SIZE);
        Require.range("lifetimeTicks", lifetimeTicks(), 1, Limits.TICKS);
        Require.range("points", points(), 0, Limits.POINTS);
        Require.range("shieldTicks", shieldTicks(), 1, Limits.TICKS);
        Require.range("freezeTicks", freezeTicks(), 1, Limits.TICKS);
        Require.range("maxLives", maxLives(), 1, Limits.LIVES);
        Require.range("starReloadPercent", starReloadPercent(), 1, 100);
    }

    /** Begins with the defaults. */
    public static Builder builder() {
        return new Builder();
    }

    /** Begins with this one's values. */
    public final Builder toBuilder() {
        return builder().from(this);
    }

    /** Builds a {@link PowerUpConfig}. */
    public static final class Builder extends ImmutablePowerUpConfig.Builder {
        Builder() {}
    }
}
