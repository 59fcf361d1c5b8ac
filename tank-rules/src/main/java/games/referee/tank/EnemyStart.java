package games.referee.tank;

import games.referee.core.grid.Direction;
import org.immutables.value.Value;

/** Where an enemy stands when a level begins. */
@Value.Immutable
@ValueStyle
public abstract class EnemyStart {
    EnemyStart() {}

    /** The name of one of the config's kinds. */
    public abstract String kind();

    /** Its column, from 0. */
    public abstract int column();

    /** Its row, from 0. */
    public abstract int row();

    /** The way that it faces. */
    @Value.Default
    public Direction facing() {
        return Direction.DOWN;
    }

    /** An enemy that faces down. */
    public static EnemyStart of(String kind, int column, int row) {
        return builder().kind(kind).column(column).row(row).build();
    }

    /** An enemy that faces the given way. */
    public static EnemyStart of(String kind, int column, int row, Direction facing) {
        return builder().kind(kind).column(column).row(row).facing(facing).build();
    }

    /** Begins with the defaults. */
    public static Builder builder() {
        return new Builder();
    }

    /** Begins with this one's values. */
    public final Builder toBuilder() {
        return builder().from(this);
    }

    /** Builds an {@link EnemyStart}. */
    public static final class Builder extends ImmutableEnemyStart.Builder {
        Builder() {}
    }
}
