package games.referee.zombicide;

import games.referee.zombicide.play.ZombieState;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.immutables.value.Value;

/** A game's state as a plain value, for saves and for setting up a position. See {@link ZombicideRules#restore}. */
@Value.Immutable
@ValueStyle
public abstract class ZombicideSnapshot {
    ZombicideSnapshot() {}

    /** Starts from the defaults. */
    public static Builder builder() {
        return new Builder();
    }

    /** Starts from this one. */
    public final Builder toBuilder() {
        return builder().from(this);
    }

    /** The round, from 1. */
    @Value.Default
    public int round() {
        return 1;
    }

    /** The survivors, living and dead, in order of joining. */
    public abstract Seq<SurvivorSnapshot> survivors();

    /** The zombies, oldest first. */
    @Value.Default
    public Seq<Zombie> zombies() {
        return List.empty();
    }

    /** How many zombies there have ever been, so that no id is used twice. By default, the youngest one's number. */
    @Value.Default
    public int zombiesArrived() {
        Zombie last = zombies().lastOption().getOrNull();
        return last == null ? 0 : ZombieState.numberOf(last.id());
    }

    /** The history, without its time. Leave it empty to have a short one written that leads to this position. */
    @Value.Default
    public Seq<HistoryEntry> history() {
        return List.empty();
    }

    /** Builds a {@link ZombicideSnapshot}. */
    public static final class Builder extends ImmutableZombicideSnapshot.Builder {
        Builder() {}
    }
}
