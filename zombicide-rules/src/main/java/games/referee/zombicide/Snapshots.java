package games.referee.zombicide;

import games.referee.core.InvalidValueException;
import games.referee.core.Require;
import games.referee.core.Text;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Maps a {@link ZombicideState} to a {@link ZombicideSnapshot} and back, checking every invariant on the way in. */
final class Snapshots {
    private Snapshots() {}

    static ZombicideSnapshot capture(Town town, ZombicideState state) {
        Seq<HistoryEntry> history = state.history();
        return withoutHistory(town, state)
                .history(history.update(0, first -> new HistoryEntry(first.round(), first.event())))
                .build();
    }

    /** What a fingerprint hashes. The history stands in as its length and its running hash, so the cost stays flat. */
    static Seq<Object> digest(Town town, ZombicideState state) {
        History history = state.clock.history();
        return List.of(withoutHistory(town, state).build(), history.size(), history.digest());
    }

    private static ZombicideSnapshot.Builder withoutHistory(Town town, ZombicideState state) {
        return ZombicideSnapshot.builder()
                .round(state.round())
                .survivors(state.survivors()
                        .zipWithIndex((survivor, seat) -> SurvivorSnapshots.capture(survivor)
                                .zone(Option.some(town.id(state.zones[seat])))
                                .build()))
                .zombies(Array.of(state.zombies).map(zombie -> zombie.shown(town)))
                .zombiesArrived(state.clock.zombiesArrived());
    }

    static ZombicideState restore(ZombicideRules rules, ZombicideSnapshot saved) {
        ZombicideConfig config = rules.config();
        Require.atLeast("round", saved.round(), 1);
        Limits.requireSize("survivors", saved.survivors(), 1, config.maxSurvivors());
        Names.requireDistinct(saved.survivors().map(SurvivorSnapshot::name), ".name");
        Survivor[] survivors = new Survivor[saved.survivors().size()];
        int[] zones = new int[survivors.length];
        saved.survivors().forEachWithIndex((survivor, seat) -> {
            try {
                survivors[seat] = Survivor.restore(survivor, config);
                zones[seat] = survivor.zone()
                        .map(id -> zone(rules.town(), "zone", id))
                        .getOrElse(Town.ENTRANCE);
            } catch (InvalidValueException e) {
                throw e.within("survivors[" + seat + "]");
            }
        });
        Walker[] zombies = zombies(rules, saved);
        return new ZombicideState(survivors, zones, zombies, HistoryAudit.clockOf(rules, saved, survivors));
    }

    private static Walker[] zombies(ZombicideRules rules, ZombicideSnapshot saved) {
        Limits.requireSize("zombies", saved.zombies(), 0, rules.config().maxZombies());
        Walker[] zombies = new Walker[saved.zombies().size()];
        int youngest = 0;
        int i = 0;
        for (Zombie zombie : saved.zombies()) {
            String path = "zombies[" + i + "]";
            int number = Walker.numberOf(zombie.id());
            Require.that(
                    number > youngest,
                    path + ".id",
                    "must be z and a number above " + youngest + ", but is " + Text.quote(zombie.id()));
            youngest = number;
            zombies[i++] = new Walker(
                    zombie.id(),
                    zone(rules.town(), path + ".zone", zombie.zone()),
                    Require.range(
                            path + ".wounds", zombie.wounds(), 0, rules.config().zombieWoundLimit() - 1),
                    zombie.stunned());
        }
        Require.atLeast("zombiesArrived", saved.zombiesArrived(), youngest);
        return zombies;
    }

    private static int zone(Town town, String path, String id) {
        Require.that(town.indexOf(id) != -1, path, Text.quote(id) + " is not a zone of the config");
        return town.indexOf(id);
    }
}
