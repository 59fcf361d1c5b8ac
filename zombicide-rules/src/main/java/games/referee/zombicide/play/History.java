package games.referee.zombicide.play;

import games.referee.zombicide.HistoryEntry;
import games.referee.zombicide.ZombicideEvent;
import games.referee.zombicide.ZombicideEvent.*;
import games.referee.zombicide.ZombicideEvent.GameEnded;
import games.referee.zombicide.ZombicideEvent.GameLevelChanged;
import games.referee.zombicide.ZombicideEvent.GameLost;
import games.referee.zombicide.ZombicideEvent.GameStarted;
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
public record History(List<HistoryEntry> newestFirst, long digest) {
    private static final long NOT_KEPT = 0;

    public static final History EMPTY = new History(List.empty(), 0);

    /** This history, with the event added if it is of a kind that histories keep. */
    public History after(int round, ZombicideEvent event, Option<Long> startedAt) {
        long facts = factsOf(event);
        if (facts == NOT_KEPT) {
            return this;
        }
        HistoryEntry entry = new HistoryEntry(round, event, event instanceof GameStarted ? startedAt : Option.none());
        return new History(newestFirst.prepend(entry), fold(fold(digest, round), facts));
    }

    public static boolean keeps(ZombicideEvent event) {
        return factsOf(event) != NOT_KEPT;
    }

    /** A hash of all that a kept event holds, the same on every machine and in every release. */
    private static long factsOf(ZombicideEvent event) {
        if (event instanceof GameStarted) {
            return facts("began", "", "", 0);
        } else if (event instanceof SurvivorJoined e) {
            return facts("joined", e.survivor(), e.zone(), 0);
        } else if (event instanceof ItemGained e) {
            return facts("item", e.survivor(), e.item(), e.inHand() ? 1 : 0);
        } else if (event instanceof SurvivorWounded e) {
            return facts("wounded", e.survivor(), "", fold(fold(1, e.amount()), e.wounds()));
        } else if (event instanceof SurvivorDied e) {
            return facts("died", e.survivor(), "", 0);
        } else if (event instanceof LevelledUp e) {
            return facts("level", e.survivor(), e.level().name(), 0);
        } else if (event instanceof SkillUnlocked e) {
            return facts("skill", e.survivor(), e.skill(), 0);
        } else if (event instanceof GameLevelChanged e) {
            return facts("game-level", e.from().name(), e.to().name(), 0);
        } else if (event instanceof GameWon e) {
            return facts("won", e.survivor(), "", 0);
        } else if (event instanceof GameEnded e) {
            return facts("ended", "", "", e.won() ? 1 : 0);
        }
        return event instanceof GameLost ? facts("lost", "", "", 0) : NOT_KEPT;
    }

    /** Always odd, so never {@link #NOT_KEPT}. Java specifies the hash code of a String. */
    private static long facts(String kind, String who, String what, long number) {
        return fold(fold(fold(kind.hashCode(), who.hashCode()), what.hashCode()), number) << 1 | 1;
    }

    private static long fold(long digest, long next) {
        return (Long.rotateLeft(digest, 23) ^ next) * 0x9e3779b97f4a7c15L;
    }

    public Seq<HistoryEntry> entries() {
        return newestFirst.reverse();
    }

    public int size() {
        return newestFirst.size();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof History that && digest == that.digest && newestFirst.equals(that.newestFirst);
    }

    @Override
    public int hashCode() {
        return Long.hashCode(digest);
    }
}
