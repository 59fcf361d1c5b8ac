package games.referee.dungeon;

import games.referee.core.grid.Position;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import org.immutables.value.Value;

/** One floor in a {@link DungeonSnapshot}. */
@Value.Immutable
@ValueStyle
public abstract class FloorSnapshot {
    FloorSnapshot() {}

    /** The cells of row {@code y} from {@code fromX} to {@code toX}, both included. */
    public record Run(int y, int fromX, int toX) {}

    /** Begins a floor. */
    public static Builder builder() {
        return new Builder();
    }

    /** Begins a changed copy. */
    public final Builder toBuilder() {
        return builder().from(this);
    }

    /** The living enemies. */
    public abstract Seq<EnemySnapshot> enemies();

    /** Where the items that have been picked up lay. */
    public abstract Seq<Position> pickedUp();

    /** The cells that have been in sight. The edge of the map is seen too, so they reach one cell past it, as to -1. */
    public abstract Seq<Run> seen();

    /** The stairs by which the player left this floor and will come back, unless they are its first of their kind. */
    @Value.Default
    public Option<Position> leftBy() {
        return Option.none();
    }

    /** Collects a floor's values. */
    public static final class Builder extends ImmutableFloorSnapshot.Builder {
        Builder() {}
    }
}
