package games.referee.dungeon;

import games.referee.core.grid.Position;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import org.immutables.value.Value;

/** One floor in a {@link DungeonSnapshot}. */
@Value.Immutable
@ValueStyle
public abstract class FloorSnapshot {
    FloorSnapshot() {}

    /** The cells of row {@code y} from {@code fromX} to {@code toX}, both included. */
    public record Run(int y, int fromX, int toX) {}

    /** A kind of cell or of item, by its name, at x and y. */
    public record Mark(int x, int y, String kind) {}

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

    /** Where the level's items lay that have been picked up or removed. */
    public abstract Seq<Position> pickedUp();

    /** The cells that have been in sight. The edge of the map is seen too, so they reach one cell past it, as to -1. */
    public abstract Seq<Run> seen();

    /** The stairs by which the player left this floor and will come back, unless they are its first of their kind. */
    @Value.Default
    public Option<Position> leftBy() {
        return Option.none();
    }

    /** The cells that are no longer as the level has them. */
    @Value.Default
    public Seq<Mark> changed() {
        return Vector.empty();
    }

    /** The cells that have changed since the player last saw them, as they were then. */
    @Value.Default
    public Seq<Mark> remembered() {
        return Vector.empty();
    }

    /** The items that the host has laid. */
    @Value.Default
    public Seq<Mark> placed() {
        return Vector.empty();
    }

    /** Whether it had no stairs down, and they have opened. */
    @Value.Default
    public boolean goalMet() {
        return false;
    }

    /** Collects a floor's values. */
    public static final class Builder extends ImmutableFloorSnapshot.Builder {
        Builder() {}
    }
}
