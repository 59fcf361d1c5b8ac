package games.referee.galaxy;

import io.vavr.control.Option;
import org.immutables.value.Value;

/** What the player sees, which in this game is everything. Brains and effects are told the same. */
@Value.Immutable
@ValueStyle
public abstract class GalaxyView {
    GalaxyView() {}

    /** Where the player is. */
    @Value.Parameter
    public abstract Galaxy galaxy();

    /** The player's ship. */
    @Value.Parameter
    public abstract Ship ship();

    /** The enemy, or its wreck with health 0; none at home. */
    @Value.Parameter
    public abstract Option<Ship> enemy();

    /** An empty builder, by which a view is read back from JSON, or made up to test a screen. */
    public static Builder builder() {
        return new Builder();
    }

    /** Builds a {@link GalaxyView}. */
    public static final class Builder extends ImmutableGalaxyView.Builder {
        Builder() {}
    }
}
