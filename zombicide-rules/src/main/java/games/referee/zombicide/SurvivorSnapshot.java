package games.referee.zombicide;

import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import org.immutables.value.Value;

/** One survivor as a plain value. The defaults are those of a new survivor in the default config. */
@Value.Immutable
@ValueStyle
public abstract class SurvivorSnapshot {
    SurvivorSnapshot() {}

    /** Starts from the defaults. */
    public static Builder builder() {
        return new Builder();
    }

    /** Starts from this one. */
    public final Builder toBuilder() {
        return builder().from(this);
    }

    /** The name. */
    public abstract String name();

    /** Where they stand in a game; none stands for the first zone, or for no game. */
    @Value.Default
    public Option<String> zone() {
        return Option.none();
    }

    /** Wounds taken. */
    @Value.Default
    public int wounds() {
        return 0;
    }

    /** Experience. */
    @Value.Default
    public int xp() {
        return 0;
    }

    /** Actions left this round; 0 for the dead. */
    @Value.Default
    public int actionsLeft() {
        return 3;
    }

    /** Free moves taken this round. */
    @Value.Default
    public int freeMovesUsed() {
        return 0;
    }

    /** Searches made this round. */
    @Value.Default
    public int searchesUsed() {
        return 0;
    }

    /** The items in hand. */
    @Value.Default
    public Seq<String> hands() {
        return List.empty();
    }

    /** The other items. */
    @Value.Default
    public Seq<String> reserve() {
        return List.empty();
    }

    /** The skills that XP unlocked, automatic ones too, in the order of their marks. */
    @Value.Default
    public Seq<String> skills() {
        return List.empty();
    }

    /** The skills that the host granted, in order. */
    @Value.Default
    public Seq<String> granted() {
        return List.empty();
    }

    /** Builds a {@link SurvivorSnapshot}. */
    public static final class Builder extends ImmutableSurvivorSnapshot.Builder {
        Builder() {}
    }
}
