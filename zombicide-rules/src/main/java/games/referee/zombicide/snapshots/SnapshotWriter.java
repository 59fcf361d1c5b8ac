package games.referee.zombicide.snapshots;

import games.referee.zombicide.HistoryEntry;
import games.referee.zombicide.Item;
import games.referee.zombicide.Skill;
import games.referee.zombicide.SurvivorSnapshot;
import games.referee.zombicide.ZombicideSnapshot;
import games.referee.zombicide.play.SurvivorState;
import games.referee.zombicide.play.World;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Turns a {@link World} into plain values. */
public final class SnapshotWriter {
    private SnapshotWriter() {}

    public static ZombicideSnapshot write(World world) {
        Seq<HistoryEntry> history = world.history().entries();
        return withoutHistory(world)
                .history(history.map(entry -> new HistoryEntry(entry.round(), entry.event())))
                .build();
    }

    /** What a fingerprint hashes. The history stands in as its length and its running hash, so the cost stays flat. */
    public static Seq<Object> digest(World world) {
        return List.of(
                withoutHistory(world).build(),
                world.history().size(),
                world.history().digest());
    }

    private static ZombicideSnapshot.Builder withoutHistory(World world) {
        return ZombicideSnapshot.builder()
                .round(world.round())
                .survivors(world.survivors()
                        .zipWith(
                                world.zones(),
                                (survivor, zone) -> survivor(survivor)
                                        .zone(Option.some(world.zoneId(zone)))
                                        .build()))
                .zombies(world.zombiesShown())
                .zombiesArrived(world.zombiesArrived());
    }

    public static SurvivorSnapshot.Builder survivor(SurvivorState survivor) {
        return SurvivorSnapshot.builder()
                .name(survivor.name())
                .wounds(survivor.wounds())
                .xp(survivor.progress().xp())
                .actionsLeft(survivor.actionsLeft())
                .freeMovesUsed(survivor.freeMovesUsed())
                .searchesUsed(survivor.searchesUsed())
                .hands(survivor.inventory().hands().map(Item::id))
                .reserve(survivor.inventory().reserve().map(Item::id))
                .skills(survivor.progress().unlocked().map(Skill::id))
                .granted(survivor.progress().granted().map(Skill::id));
    }
}
