package games.referee.tank;

import games.referee.core.grid.Direction;
import games.referee.core.grid.Position;
import org.immutables.value.Value;

/** A player, in a view or a snapshot. */
@Value.Immutable
@ValueStyle
public abstract class PlayerTank {
    PlayerTank() {}

    /** 1 or 2. */
    @Value.Default
    public int id() {
        return 1;
    }

    /** The centre's x. For a destroyed tank, where that happened. */
    public abstract int x();

    /** The centre's y. */
    public abstract int y();

    /** The way that it faces. */
    @Value.Default
    public Direction facing() {
        return Direction.UP;
    }

    /** The lives left, the present tank included. */
    public abstract int lives();

    /** The hits that would destroy it: 0 while it is off the field. */
    @Value.Default
    public int hp() {
        return 1;
    }

    /** The ticks until it can fire. */
    @Value.Default
    public int reloadTicks() {
        return 0;
    }

    /** How many more ticks its shield covers. */
    @Value.Default
    public int shieldTicks() {
        return 0;
    }

    /** Whether it has a {@code star}. */
    @Value.Default
    public boolean star() {
        return false;
    }

    /** The ticks until a destroyed tank may return. At 0 it waits for its spawn point to be free. */
    @Value.Default
    public int respawnTicks() {
        return 0;
    }

    /** The column and row of its spawn point. */
    public abstract Position spawn();

    /** Whether its tank is on the field. */
    public final boolean isAlive() {
        return hp() > 0;
    }

    /** For how many more ticks it would slide on over ice, if it stopped driving. */
    @Value.Default
    public int slideTicks() {
        return 0;
    }

    /** Begins with the defaults. */
    public static Builder builder() {
        return new Builder();
    }

    /** Begins with this one's values. */
    public final Builder toBuilder() {
        return builder().from(this);
    }

    /** Builds a {@link PlayerTank}. */
    public static final class Builder extends ImmutablePlayerTank.Builder {
        Builder() {}
    }
}
