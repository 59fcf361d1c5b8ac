package games.referee.galaxy;

import io.vavr.control.Option;
import org.immutables.value.Value;

/** A position as a plain value: what a save holds, and how a host sets one up. {@link GalaxyRules#restore} checks it. */
@Value.Immutable
@ValueStyle
public abstract class GalaxySnapshot {
    GalaxySnapshot() {}

    /** Where the player is. */
    public abstract Galaxy galaxy();

    /** The player's ship. */
    public abstract Ship ship();

    /** The enemy, or its wreck with health 0; none at home. */
    @Value.Default
    public Option<Ship> enemy() {
        return Option.none();
    }

    /** Whether the player won, if a host {@linkplain GalaxyAction.End ended} the game. */
    @Value.Default
    public Option<Boolean> declaredWon() {
        return Option.none();
    }

    /** An empty builder. */
    public static Builder builder() {
        return new Builder();
    }

    /** A builder that starts from this snapshot. */
    public final Builder toBuilder() {
        return builder().from(this);
    }

    /** Builds a {@link GalaxySnapshot}. */
    public static final class Builder extends ImmutableGalaxySnapshot.Builder {
        Builder() {}
    }
}
