package games.referee.zombicide;

import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A moment of a game, as an immutable value. {@link ZombicideRules#view} shows the whole board. */
public final class ZombicideState {
    // States share these arrays, so nothing writes to one once it is here.
    final Survivor[] survivors;
    final int[] zones;
    final Walker[] zombies;

    final Clock clock;

    ZombicideState(Survivor[] survivors, int[] zones, Walker[] zombies, Clock clock) {
        this.survivors = survivors;
        this.zones = zones;
        this.zombies = zombies;
        this.clock = clock;
    }

    /** The round, from 1. */
    public int round() {
        return clock.round();
    }

    /** The game's level: the highest among the living, or what it was when the last one died. */
    public Level level() {
        return clock.level();
    }

    /** The survivors, living and dead, in order of joining. */
    public Seq<Survivor> survivors() {
        return Array.of(survivors);
    }

    /** The survivor with this name, whatever its case. */
    public Option<Survivor> survivor(String name) {
        int seat = seatOf(name);
        return seat == -1 ? Option.none() : Option.some(survivors[seat]);
    }

    /** What has happened, oldest first. Each call lists it afresh. */
    public Seq<HistoryEntry> history() {
        return clock.history().entries();
    }

    /** The index of the survivor with this name, or -1. The exact spelling is tried first, as that allocates nothing. */
    int seatOf(String name) {
        for (int seat = 0; seat < survivors.length; seat++) {
            if (survivors[seat].name().equals(name)) {
                return seat;
            }
        }
        String key = Names.key(name);
        return survivors().indexWhere(survivor -> Names.key(survivor.name()).equals(key));
    }

    /** The index of the zombie with this id, or -1. */
    int indexOfZombie(String id) {
        for (int i = 0; i < zombies.length; i++) {
            if (zombies[i].id().equals(id)) {
                return i;
            }
        }
        return -1;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ZombicideState that
                && Arrays.equals(zombies, that.zombies)
                && Arrays.equals(zones, that.zones)
                && Arrays.equals(survivors, that.survivors)
                && clock.equals(that.clock);
    }

    @Override
    public int hashCode() {
        return Objects.hash(Arrays.hashCode(survivors), Arrays.hashCode(zones), Arrays.hashCode(zombies), clock);
    }

    @Override
    public String toString() {
        return "ZombicideState[round=" + round() + ", level=" + level() + ", survivors=" + Arrays.toString(survivors)
                + ", zones=" + Arrays.toString(zones) + ", zombies=" + Arrays.toString(zombies) + ", history="
                + clock.history().size() + " entries]";
    }
}
