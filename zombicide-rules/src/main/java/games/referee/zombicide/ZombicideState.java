package games.referee.zombicide;

import games.referee.zombicide.play.World;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** A moment of a game, as an immutable value. {@link ZombicideRules#view} shows the whole board. */
public final class ZombicideState {
    final World world;

    ZombicideState(World world) {
        this.world = world;
    }

    /** The round, from 1. */
    public int round() {
        return world.round();
    }

    /** The game's level: the highest among the living, or what it was when the last one died. */
    public Level level() {
        return world.level();
    }

    /** The survivors, living and dead, in order of joining. */
    public Seq<Survivor> survivors() {
        return world.survivors().map(Survivor::new);
    }

    /** The survivor with this name, whatever its case or encoding. */
    public Option<Survivor> survivor(String name) {
        int seat = world.seatOf(name);
        return seat == -1
                ? Option.none()
                : Option.some(new Survivor(world.survivors().get(seat)));
    }

    /** Where the survivor with this name stands, or fell. */
    public Option<String> zoneOf(String name) {
        int seat = world.seatOf(name);
        return Option.when(seat != -1, () -> world.zoneId(world.zones().get(seat)));
    }

    /** The zombies, oldest first. */
    public Seq<Zombie> zombies() {
        return world.zombiesShown();
    }

    /** What has happened, oldest first. Each call lists it afresh. */
    public Seq<HistoryEntry> history() {
        return world.history().entries();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ZombicideState that && world.equals(that.world);
    }

    @Override
    public int hashCode() {
        return world.hashCode();
    }

    @Override
    public String toString() {
        return "ZombicideState[round=" + round() + ", level=" + level() + ", survivors=" + survivors() + ", zones="
                + world.zones() + ", zombies=" + world.zombies() + ", history="
                + world.history().size() + " entries]";
    }
}
