package games.referee.tank;

import games.referee.core.grid.Direction;
import games.referee.tank.play.Body;
import org.immutables.value.Value;

/** A shell in flight, in a view or a snapshot. */
@Value.Immutable
@ValueStyle
public abstract class Shell {
    Shell() {}

    /** Its id, from 3. */
    public abstract int id();

    /** The id of the tank that fired it, which may be gone: 1 or 2 for a player. */
    public abstract int owner();

    /** The centre's x. */
    public abstract int x();

    /** The centre's y. */
    public abstract int y();

    /** The way that it flies. */
    public abstract Direction facing();

    /** How far it flies in a tick. */
    public abstract int speed();

    /** Whether a player fired it. */
    public final boolean isFromPlayer() {
        return Body.isPlayer(owner());
    }

    /** Begins with the defaults. */
    public static Builder builder() {
        return new Builder();
    }

    /** Begins with this one's values. */
    public final Builder toBuilder() {
        return builder().from(this);
    }

    /** Builds a {@link Shell}. */
    public static final class Builder extends ImmutableShell.Builder {
        Builder() {}
    }
}
