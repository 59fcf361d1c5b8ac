package games.referee.tank;

import games.referee.core.Require;
import games.referee.tank.config.Limits;
import org.immutables.value.Value;

/** A mod's own kind of power-up. It lies, fades and scores as the game's do. */
@Value.Immutable
@ValueStyle
public abstract class CustomPowerUpKind {
    CustomPowerUpKind() {}

    /** The name of its {@link TankRules#POWER_UP} effect. */
    public abstract String effect();

    /** Its share of what enemies leave, where each of the game's five has 1. At 0 only a host drops it. */
    @Value.Default
    public int weight() {
        return 1;
    }

    @Value.Check
    void check() {
        Require.range("weight", weight(), 0, Limits.WEIGHT);
    }

    /** A kind that is as common as each of the game's. */
    public static CustomPowerUpKind of(String effect) {
        return builder().effect(effect).build();
    }

    /** Begins with the defaults. */
    public static Builder builder() {
        return new Builder();
    }

    /** Begins with this one's values. */
    public final Builder toBuilder() {
        return builder().from(this);
    }

    /** Builds a {@link CustomPowerUpKind}. */
    public static final class Builder extends ImmutableCustomPowerUpKind.Builder {
        Builder() {}
    }
}
