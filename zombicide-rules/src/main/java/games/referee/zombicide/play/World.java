package games.referee.zombicide.play;

import games.referee.core.Rejection;
import games.referee.core.Status;
import games.referee.zombicide.Level;
import games.referee.zombicide.ZombicideConfig;
import games.referee.zombicide.ZombicideRejection.UnknownSurvivor;
import games.referee.zombicide.ZombicideRejection.UnknownZombie;
import games.referee.zombicide.Zombie;
import games.referee.zombicide.config.Names;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/**
 * All that a state holds. No rule reads the history, so worlds that differ only in that play on alike.
 *
 * @param survivors the living and the dead, in order of joining; a survivor's index is their seat
 * @param zones where each survivor stands, by seat
 * @param zombies oldest first
 */
public record World(
        Array<SurvivorState> survivors,
        Array<Integer> zones,
        Array<ZombieState> zombies,
        int zombiesArrived,
        int round,
        Level level,
        Status status,
        History history) {
    static final World EMPTY =
            new World(Array.empty(), Array.empty(), Array.empty(), 0, 1, Level.BLUE, Status.ONGOING, History.EMPTY);

    public ZombicideConfig config() {
        return survivors.head().config();
    }

    public String zoneId(int zone) {
        return config().zones().get(zone).id();
    }

    public Seq<Zombie> zombiesShown() {
        return zombies.map(this::shown);
    }

    Zombie shown(ZombieState zombie) {
        return Zombie.builder()
                .id(zombie.id())
                .kind(zombie.kindName())
                .wounds(zombie.wounds())
                .zone(zoneId(zombie.zone()))
                .stunned(zombie.stunned())
                .build();
    }

    /** The seat of the survivor with this name, or -1. The nearest spelling wins, as an old game may hold lookalikes. */
    public int seatOf(String name) {
        for (int seat = 0; seat < survivors.size(); seat++) {
            if (survivors.get(seat).name().equals(name)) {
                return seat;
            }
        }
        int seat = seatOfNamesake(name, /* allowLookalikes= */ true);
        return seat != -1 ? seat : seatOfNamesake(name, /* allowLookalikes= */ false);
    }

    int seatOfNamesake(String name, boolean allowLookalikes) {
        String key = Names.key(name, allowLookalikes);
        return survivors.indexWhere(survivor -> key.equals(Names.key(survivor.name(), allowLookalikes)));
    }

    /** The index of the zombie with this id, or -1. */
    int indexOfZombie(String id) {
        return zombies.indexWhere(zombie -> zombie.id().equals(id));
    }

    Rejection noSurvivor(String name) {
        return new UnknownSurvivor(name, survivors.map(SurvivorState::name));
    }

    Rejection noZombie(String id) {
        return new UnknownZombie(id, zombies.map(ZombieState::id));
    }
}
