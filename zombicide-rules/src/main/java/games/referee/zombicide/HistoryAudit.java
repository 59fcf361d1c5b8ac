package games.referee.zombicide;

import games.referee.core.InvalidValueException;
import games.referee.core.Require;
import games.referee.core.Text;
import games.referee.zombicide.ZombicideEvent.GameLevelChanged;
import games.referee.zombicide.ZombicideEvent.GameLost;
import games.referee.zombicide.ZombicideEvent.GameStarted;
import games.referee.zombicide.ZombicideEvent.GameWon;
import games.referee.zombicide.ZombicideEvent.ItemGained;
import games.referee.zombicide.ZombicideEvent.SurvivorDied;
import games.referee.zombicide.ZombicideEvent.SurvivorJoined;
import games.referee.zombicide.ZombicideEvent.SurvivorWounded;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.ArrayList;

/** Checks that a snapshot's history leads to its survivors, or writes one that does where it has none. */
final class HistoryAudit {
    private HistoryAudit() {}

    static Clock clockOf(ZombicideRules rules, ZombicideSnapshot saved, Survivor[] survivors) {
        Seq<HistoryEntry> entries = saved.history().isEmpty()
                ? shortest(rules, survivors).map(event -> new HistoryEntry(1, event))
                : saved.history();
        Seq<String> names = Array.of(survivors).map(Survivor::name);
        Clock clock = Clock.START;
        for (HistoryEntry entry : entries) {
            try {
                check(rules, names, clock, entry, saved.round());
            } catch (InvalidValueException e) {
                throw e.within("history[" + clock.history().size() + "]");
            }
            clock = clock.in(entry.round(), saved.zombiesArrived())
                    .after(entry.event(), rules.config().startedAt());
        }
        Seq<ZombicideEvent> milestones = entries.map(HistoryEntry::event).filter(HistoryAudit::happensOnce);
        requireSame(milestones, shortest(rules, survivors).filter(HistoryAudit::happensOnce));
        Level highest = Table.highestLiving(survivors);
        Require.that(
                highest == null || highest == clock.level(),
                "history",
                "leaves the game at " + Words.title(clock.level()) + ", which is not the highest living level");
        return clock.in(saved.round(), saved.zombiesArrived());
    }

    private static void check(
            ZombicideRules rules, Seq<String> names, Clock before, HistoryEntry entry, int lastRound) {
        ZombicideEvent event = entry.event();
        Require.range("round", entry.round(), before.round(), lastRound);
        Require.that(entry.time().isEmpty(), "time", "must be left out, as it comes from the config's startedAt");
        Require.that(History.keeps(event), "event", "is not of a kind that a history keeps");
        Require.that(!before.status().isOver(), "event", "comes after the end of the game");
        Require.that(
                (event instanceof GameStarted) == (before.history().size() == 0),
                "event",
                "game-started must come first, and only there");
        if (event instanceof ItemGained gained) {
            Require.that(names.contains(gained.survivor()), "event.survivor", "is not one of the survivors");
            Require.that(rules.config().item(gained.item()).isDefined(), "event.item", "is not an item of the config");
        } else if (event instanceof SurvivorWounded wounded) {
            Require.that(names.contains(wounded.survivor()), "event.survivor", "is not one of the survivors");
            Require.range("event.amount", wounded.amount(), 1, Require.atLeast("event.wounds", wounded.wounds(), 1));
        } else if (event instanceof GameLevelChanged changed) {
            Require.that(changed.from() == before.level(), "event.from", "must be " + Text.nameOf(before.level()));
            Require.that(changed.to() != changed.from(), "event.to", "must be another level");
        }
    }

    /** Items come and go, wounds heal and the game's level swings, but the rest can be read off the survivors. */
    private static boolean happensOnce(ZombicideEvent event) {
        return !(event instanceof ItemGained || event instanceof SurvivorWounded || event instanceof GameLevelChanged);
    }

    private static void requireSame(Seq<ZombicideEvent> told, Seq<ZombicideEvent> due) {
        // Only asked whether it holds an event, so its order never shows.
        java.util.Set<ZombicideEvent> untold = due.toJavaSet();
        for (ZombicideEvent event : told) {
            if (!untold.remove(event)) {
                throw new InvalidValueException("history", "has an entry too many for these survivors: " + said(event));
            }
        }
        due.find(untold::contains).forEach(event -> {
            throw new InvalidValueException("history", "lacks an entry that these survivors need: " + said(event));
        });
    }

    private static String said(ZombicideEvent event) {
        return Text.quote(ZombicideNarrator.INSTANCE.narrate(event));
    }

    private static Seq<ZombicideEvent> shortest(ZombicideRules rules, Survivor[] survivors) {
        ArrayList<ZombicideEvent> events = new ArrayList<>();
        events.add(new GameStarted());
        for (Survivor survivor : survivors) {
            events.add(new SurvivorJoined(survivor.name(), rules.town().id(Town.ENTRANCE)));
            SurvivorSnapshots.regrow(survivor.snapshot(), rules.config(), events::add);
            if (!survivor.isAlive()) {
                events.add(new SurvivorDied(survivor.name()));
            }
        }
        Level highest = Table.highestLiving(survivors);
        if (highest == null) {
            events.add(new GameLost());
        } else if (highest != Level.BLUE) {
            events.add(new GameLevelChanged(Level.BLUE, highest));
        }
        Seq<Survivor> winners = List.of(survivors).filter(Table::hasWon);
        Require.that(
                winners.size() < 2 && winners.forAll(Survivor::isAlive),
                "survivors",
                "can have only one with the winning XP, and that one alive");
        winners.forEach(winner -> events.add(new GameWon(winner.name())));
        return List.ofAll(events).filter(History::keeps);
    }
}
