package games.referee.zombicide;

import games.referee.zombicide.ZombicideEvent.GameBegan;
import games.referee.zombicide.ZombicideEvent.GameLevelChanged;
import games.referee.zombicide.ZombicideEvent.GameLost;
import games.referee.zombicide.ZombicideEvent.GameWon;
import games.referee.zombicide.ZombicideEvent.ItemGained;
import games.referee.zombicide.ZombicideEvent.LevelledUp;
import games.referee.zombicide.ZombicideEvent.SkillUnlocked;
import games.referee.zombicide.ZombicideEvent.SurvivorDied;
import games.referee.zombicide.ZombicideEvent.SurvivorJoined;
import games.referee.zombicide.ZombicideEvent.SurvivorWounded;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** A game's entries, newest first, so that adding one and hashing them all cost the same however many there are. */
final class History {
    static final History EMPTY = new History(List.empty(), 0);

    private final List<HistoryEntry> newestFirst;
    private final long digest;

    private History(List<HistoryEntry> newestFirst, long digest) {
        this.newestFirst = newestFirst;
        this.digest = digest;
    }

    /** This history, with the event added if it is of a kind that histories keep. */
    History after(int round, ZombicideEvent event, Option<Long> startedAt) {
        String facts = factsOf(event);
        if (facts == null) {
            return this;
        }
        HistoryEntry entry = new HistoryEntry(round, event, event instanceof GameBegan ? startedAt : Option.none());
        return new History(newestFirst.prepend(entry), fold(digest, round + ";" + facts + ";"));
    }

    static boolean keeps(ZombicideEvent event) {
        return factsOf(event) != null;
    }

    /** All that a kept event holds, in a form that never changes; null for any other event. */
    private static @Nullable String factsOf(ZombicideEvent event) {
        if (event instanceof GameBegan) {
            return "began";
        } else if (event instanceof SurvivorJoined e) {
            return "joined," + e.survivor() + "," + e.zone();
        } else if (event instanceof ItemGained e) {
            return "item," + e.survivor() + "," + e.item() + "," + e.inHand();
        } else if (event instanceof SurvivorWounded e) {
            return "wounded," + e.survivor() + "," + e.amount() + "," + e.wounds();
        } else if (event instanceof SurvivorDied e) {
            return "died," + e.survivor();
        } else if (event instanceof LevelledUp e) {
            return "level," + e.survivor() + "," + e.level().name();
        } else if (event instanceof SkillUnlocked e) {
            return "skill," + e.survivor() + "," + e.skill();
        } else if (event instanceof GameLevelChanged e) {
            return "game-level," + e.from().name() + "," + e.to().name();
        } else if (event instanceof GameWon e) {
            return "won," + e.survivor();
        }
        return event instanceof GameLost ? "lost" : null;
    }

    /** FNV-1a over UTF-16 units. */
    private static long fold(long digest, String text) {
        long folded = digest;
        for (int i = 0; i < text.length(); i++) {
            folded = (folded ^ text.charAt(i)) * 0x100000001b3L;
        }
        return folded;
    }

    Seq<HistoryEntry> entries() {
        return newestFirst.reverse();
    }

    int size() {
        return newestFirst.size();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof History that) || digest != that.digest || size() != that.size()) {
            return false;
        }
        // Histories of one game share all but their newest entries.
        List<HistoryEntry> mine = newestFirst;
        List<HistoryEntry> theirs = that.newestFirst;
        while (mine != theirs && mine.head().equals(theirs.head())) {
            mine = mine.tail();
            theirs = theirs.tail();
        }
        return mine == theirs;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(digest);
    }
}
