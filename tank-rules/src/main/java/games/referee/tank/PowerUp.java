package games.referee.tank;

import org.immutables.value.Value;

/** A power-up on the field, in a view or a snapshot. */
@Value.Immutable
@ValueStyle
public abstract class PowerUp {
    PowerUp() {}

    /** Its id, from 3. */
    public abstract int id();

    /** What it does. */
    public abstract PowerUpKind kind();

    /** The centre's x. */
    public abstract int x();

    /** The centre's y. */
    public abstract int y();

    /** The ticks until it is gone. */
    public abstract int ticksLeft();

    /** Begins with the defaults. */
    public static Builder builder() {
        return new Builder();
    }

    /** Begins with this one's values. */
    public final Builder toBuilder() {
        return builder().from(this);
    }

    /** Builds a {@link PowerUp}. */
    public static final class Builder extends ImmutablePowerUp.Builder {
        Builder() {}
    }
}
