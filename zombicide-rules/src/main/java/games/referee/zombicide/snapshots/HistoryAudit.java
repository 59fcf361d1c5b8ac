package games.referee.zombicide.snapshots;

import games.referee.core.InvalidValueException;
import games.referee.core.Narrator;
import games.referee.core.Require;
import games.referee.core.Status;
import games.referee.core.Text;
import games.referee.zombicide.HistoryEntry;
import games.referee.zombicide.Level;
import games.referee.zombicide.ZombicideEvent;
import games.referee.zombicide.ZombicideEvent.*;
import games.referee.zombicide.ZombicideEvent.GameEnded;
import games.referee.zombicide.ZombicideEvent.GameLevelChanged;
import games.referee.zombicide.ZombicideEvent.GameLost;
import games.referee.zombicide.ZombicideEvent.GameStarted;
import games.referee.zombicide.ZombicideEvent.GameWon;
import games.referee.zombicide.ZombicideEvent.ItemGained;
import games.referee.zombicide.ZombicideEvent.SurvivorDied;
import games.referee.zombicide.ZombicideEvent.SurvivorJoined;
import games.referee.zombicide.ZombicideEvent.SurvivorWounded;
import games.referee.zombicide.ZombicideSnapshot;
import games.referee.zombicide.config.ConfigCheck;
import games.referee.zombicide.config.Town;
import games.referee.zombicide.play.Equipment;
import games.referee.zombicide.play.History;
import games.referee.zombicide.play.Rulebook;
import games.referee.zombicide.play.SurvivorState;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.ArrayList;

/** Checks that a snapshot's history leads to its survivors, or writes one that does where it has none. */
final class HistoryAudit {
    private final Rulebook rules;
    private final Seq<SurvivorState> survivors;
    private final Narrator<ZombicideEvent> narrator;
    private int round = 1;

    // Where the history leads.
    History history = History.EMPTY;
    Level level = Level.BLUE;
    Status status = Status.ONGOING;

    HistoryAudit(
            Rulebook rules, Seq<SurvivorState> survivors, ZombicideSnapshot saved, Narrator<ZombicideEvent> narrator) {
        this.rules = rules;
        this.survivors = survivors;
        this.narrator = narrator;
        ConfigCheck.requireNoNull("history", saved.history());
        Seq<HistoryEntry> entries =
                saved.history().isEmpty() ? shortest().map(event -> new HistoryEntry(1, event)) : saved.history();
        for (HistoryEntry entry : entries) {
            try {
                follow(entry, saved.round());
            } catch (InvalidValueException e) {
                throw e.within("history[" + history.size() + "]");
            }
        }
        requireSame(
                entries.map(HistoryEntry::event).filter(HistoryAudit::happensOnce),
                shortest().filter(HistoryAudit::happensOnce));
        Level highest = SurvivorState.highestLiving(survivors);
        Require.that(
                highest == null || highest == level,
                "history",
                "leaves the game at " + Text.nameOf(level) + ", which is not the highest living level");
    }

    private void follow(HistoryEntry entry, int lastRound) {
        ZombicideEvent event = entry.event();
        round = Require.range("round", entry.round(), round, lastRound);
        Require.that(entry.time().isEmpty(), "time", "must be left out, as it comes from the config's startedAt");
        Require.that(History.keeps(event), "event", "is not of a kind that a history keeps");
        Require.that(!status.isOver(), "event", "comes after the end of the game");
        Require.that(
                (event instanceof GameStarted) == (history.size() == 0),
                "event",
                "game-started must come first, and only there");
        if (event instanceof ItemGained gained) {
            requireSurvivor(gained.survivor());
            Require.that(
                    Equipment.kind(rules.config(), gained.item()).isDefined(),
                    "event.item",
                    "is not an item of the config");
        } else if (event instanceof SurvivorWounded wounded) {
            requireSurvivor(wounded.survivor());
            Require.range("event.amount", wounded.amount(), 1, Require.atLeast("event.wounds", wounded.wounds(), 1));
        } else if (event instanceof GameLevelChanged changed) {
            Require.that(changed.from() == level, "event.from", "must be " + Text.nameOf(level));
            Require.that(changed.to() != changed.from(), "event.to", "must be another level");
            level = changed.to();
        } else if (event instanceof GameEnded ended) {
            status = ended.won() ? Status.WON : Status.LOST;
        }
        status = event instanceof GameWon ? Status.WON : event instanceof GameLost ? Status.LOST : status;
        history = history.after(round, event, rules.config().startedAt());
    }

    private void requireSurvivor(String name) {
        Require.that(
                survivors.exists(survivor -> survivor.name().equals(name)),
                "event.survivor",
                "is not one of the survivors");
    }

    /** Items come and go, wounds heal, the game's level swings and the host may end it, but the rest can be read off the survivors. */
    private static boolean happensOnce(ZombicideEvent event) {
        return !(event instanceof ItemGained
                || event instanceof SurvivorWounded
                || event instanceof GameLevelChanged
                || event instanceof GameEnded);
    }

    private void requireSame(Seq<ZombicideEvent> told, Seq<ZombicideEvent> due) {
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

    private String said(ZombicideEvent event) {
        return Text.quote(narrator.narrate(event));
    }

    private Seq<ZombicideEvent> shortest() {
        ArrayList<ZombicideEvent> events = new ArrayList<>();
        events.add(new GameStarted());
        for (SurvivorState survivor : survivors) {
            events.add(new SurvivorJoined(survivor.name(), rules.town().id(Town.ENTRANCE)));
            SnapshotReader.regrow(SnapshotWriter.survivor(survivor).build(), rules.config(), events::add);
            if (!survivor.isAlive()) {
                events.add(new SurvivorDied(survivor.name()));
            }
        }
        Level highest = SurvivorState.highestLiving(survivors);
        if (highest == null) {
            events.add(new GameLost());
        } else if (highest != Level.BLUE) {
            events.add(new GameLevelChanged(Level.BLUE, highest));
        }
        Seq<SurvivorState> winners = survivors.filter(SurvivorState::hasWon);
        Require.that(
                winners.size() < 2 && winners.forAll(SurvivorState::isAlive),
                "survivors",
                "can have only one with the winning XP, and that one alive");
        winners.forEach(winner -> events.add(new GameWon(winner.name())));
        return List.ofAll(events).filter(History::keeps);
    }
}
