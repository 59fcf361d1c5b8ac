package games.referee.dungeon;

import org.immutables.value.Value;

/** The player in a {@link DungeonSnapshot}. */
@Value.Immutable
@ValueStyle
public abstract class PlayerSnapshot {
    PlayerSnapshot() {}

    /** Begins a player. */
    public static Builder builder() {
        return new Builder();
    }

    /** Begins a changed copy. */
    public final Builder toBuilder() {
        return builder().from(this);
    }

    /** The column. */
    public abstract int x();

    /** The row. */
    public abstract int y();

    /** The HP left. */
    public abstract int hp();

    /** The gold picked up. */
    public abstract int gold();

    /** What weapons have added to the attack modifier. */
    public abstract int attackBonus();

    /** What armor has added to the defence modifier. */
    public abstract int defenceBonus();

    /** The keys picked up and not yet used. */
    @Value.Default
    public int keys() {
        return 0;
    }

    /** Collects a player's values. */
    public static final class Builder extends ImmutablePlayerSnapshot.Builder {
        Builder() {}
    }
}
