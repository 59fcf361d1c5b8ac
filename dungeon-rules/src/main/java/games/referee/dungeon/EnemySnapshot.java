package games.referee.dungeon;

import io.vavr.control.Option;
import org.immutables.value.Value;

/** A living enemy in a {@link DungeonSnapshot}. */
@Value.Immutable
@ValueStyle
public abstract class EnemySnapshot {
    EnemySnapshot() {}

    /** Begins an enemy. */
    public static Builder builder() {
        return new Builder();
    }

    /** Begins a changed copy. */
    public final Builder toBuilder() {
        return builder().from(this);
    }

    /** Which enemy of the levels it is, from 1 in reading order through all the floors. That gives its kind. */
    public abstract int id();

    /** The kind of a spawned enemy, whose id is past those of the levels. */
    @Value.Default
    public Option<String> kind() {
        return Option.none();
    }

    /** The column. */
    public abstract int x();

    /** The row. */
    public abstract int y();

    /** The HP left. */
    public abstract int hp();

    /** Its id in views, if the player has seen it. */
    @Value.Default
    public Option<Integer> seenAs() {
        return Option.none();
    }

    /** Collects an enemy's values. */
    public static final class Builder extends ImmutableEnemySnapshot.Builder {
        Builder() {}
    }
}
