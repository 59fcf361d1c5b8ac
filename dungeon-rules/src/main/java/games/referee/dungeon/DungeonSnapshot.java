package games.referee.dungeon;

import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import org.immutables.value.Value;

/**
 * All that play changes, as a plain value: what a save holds, and the way to set up a position. Take one with
 * {@link DungeonRules#snapshot}, change it, and give it to {@link DungeonRules#restore}, which checks it.
 */
@Value.Immutable
@ValueStyle
public abstract class DungeonSnapshot {
    DungeonSnapshot() {}

    /** Begins a snapshot. */
    public static Builder builder() {
        return new Builder();
    }

    /** Begins a changed copy. */
    public final Builder toBuilder() {
        return builder().from(this);
    }

    /** How many turns have been played. */
    public abstract int turn();

    /** The floor that the player is on, from 1. */
    public abstract int floor();

    /** The player. */
    public abstract PlayerSnapshot player();

    /** How many enemies the player has ever seen, which is the highest id that a view has given. */
    public abstract int sightings();

    /** Whether the game has been won. It is lost when the player has no HP. */
    public abstract boolean won();

    /** Whether the host ended the game. It is then lost unless it is {@link #won}. */
    @Value.Default
    public boolean endedByHost() {
        return false;
    }

    /** How many enemies the host has spawned, on all floors. */
    @Value.Default
    public int spawned() {
        return 0;
    }

    /** The levels of a generated dungeon, from the top down. In any other there are none, as the config has them. */
    @Value.Default
    public Seq<DungeonLevel> levels() {
        return Vector.empty();
    }

    /** One for each level. */
    public abstract Seq<FloorSnapshot> floors();

    /** Collects a snapshot's values. */
    public static final class Builder extends ImmutableDungeonSnapshot.Builder {
        Builder() {}
    }
}
