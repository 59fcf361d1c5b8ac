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
}
