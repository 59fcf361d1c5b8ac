package games.referee.zombicide;

import io.vavr.collection.Seq;
import org.immutables.value.Value;

/** One survivor's card. */
@Value.Immutable
@ValueStyle
public abstract class SurvivorView {
    SurvivorView() {}

    /** The name. */
    public abstract String name();

    /** Whether they live. */
    public abstract boolean alive();

    /** Where they stand, or fell. */
    public abstract String zone();

    /** Wounds taken. */
    public abstract int wounds();

    /** The wound that kills them. */
    public abstract int woundLimit();

    /** Experience. */
    public abstract int xp();

    /** Their level. */
    public abstract Level level();

    /** Actions left this round. */
    public abstract int actionsLeft();

    /** Free moves left this round; on a board of one zone, free searches. */
    public abstract int freeMovesLeft();

    /** Searches that they may still make this round. */
    public abstract int searchesLeft();

    /** The most items that they can carry now. */
    public abstract int capacity();

    /** The most items that they can have in hand. */
    public abstract int handLimit();

    /** The items in hand. */
    public abstract Seq<String> hands();

    /** The other items. */
    public abstract Seq<String> reserve();

    /** The unlocked skills. */
    public abstract Seq<String> skills();

    /** The skills not yet unlocked. */
    public abstract Seq<String> potentialSkills();

    /** An empty builder, by which a view is read back from JSON, or made up to test a screen. */
    public static Builder builder() {
        return new Builder();
    }

    /** Builds a {@link SurvivorView}. */
    public static final class Builder extends ImmutableSurvivorView.Builder {
        Builder() {}
    }
}
