package games.referee.zombicide;

import io.vavr.collection.Seq;
import org.immutables.value.Value;

/** What the players see. Nothing in this game is hidden. */
@Value.Immutable
@ValueStyle
public abstract class ZombicideView {
    ZombicideView() {}

    /** The round, from 1. */
    public abstract int round();

    /** The game's level. */
    public abstract Level level();

    /** The zombies, oldest first. */
    public abstract Seq<Zombie> zombies();

    /** The survivors, living and dead, in order of joining. */
    public abstract Seq<SurvivorView> survivors();

    /** What must be settled before the round can end. */
    public abstract Seq<Owed> owed();

    /** An empty builder, by which a view is read back from JSON, or made up to test a screen. */
    public static Builder builder() {
        return new Builder();
    }

    /** Builds a {@link ZombicideView}. */
    public static final class Builder extends ImmutableZombicideView.Builder {
        Builder() {}
    }
}
