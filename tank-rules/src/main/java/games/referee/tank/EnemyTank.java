package games.referee.tank;

import games.referee.core.grid.Direction;
import org.immutables.value.Value;

/** An enemy, in a view or a snapshot. */
@Value.Immutable
@ValueStyle
public abstract class EnemyTank {
    EnemyTank() {}

    /** Its id, from 3. */
    public abstract int id();

    /** The name of its kind. */
    public abstract String kind();

    /** The centre's x. */
    public abstract int x();

    /** The centre's y. */
    public abstract int y();

    /** The way that it faces. */
    @Value.Default
    public Direction facing() {
        return Direction.DOWN;
    }

    /** The hits that would destroy it. */
    @Value.Default
    public int hp() {
        return 1;
    }

    /** The ticks until it fires. */
    @Value.Default
    public int reloadTicks() {
        return 0;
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

    /** Builds an {@link EnemyTank}. */
    public static final class Builder extends ImmutableEnemyTank.Builder {
        Builder() {}
    }
}
