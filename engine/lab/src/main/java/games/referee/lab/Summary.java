package games.referee.lab;

import games.referee.core.Fraction;
import games.referee.core.Require;
import io.vavr.collection.SortedMap;
import io.vavr.control.Option;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What happened in the games of a {@link Simulation}, from the first side's point of view. It is an immutable value. */
public final class Summary {
    private final long seed;
    private final int maxActions;
    private final GameRanges ranges;
    private final Tally tally;

    /** Takes the tally for its own. */
    Summary(long seed, int maxActions, GameRanges ranges, Tally tally) {
        this.seed = seed;
        this.maxActions = maxActions;
        this.ranges = ranges;
        this.tally = tally;
    }

    /** The simulation's seed. */
    public long seed() {
        return seed;
    }

    /** The cap on a game's length. */
    public int maxActions() {
        return maxActions;
    }

    /** How many games were played. */
    public long games() {
        return tally.games.values().stream().mapToLong(Long::longValue).sum();
    }

    /** How many games ended this way. */
    public long games(Ending ending) {
        return tally.games.getOrDefault(ending, 0L);
    }

    /** The share of all games, unfinished ones included, that the first side won. */
    public Figure winRate() {
        return rate(Ending.WON);
    }

    /** The share of all games that ended this way. */
    public Figure rate(Ending ending) {
        return Figure.sampledShare(Fraction.of(games(ending), games()), games());
    }

    /** How long the games were. */
    public Lengths lengths() {
        return tally.lengths;
    }

    /** How often each kind of event happened, set-ups included, by its {@linkplain games.referee.core.Text#nameOf name}. */
    public SortedMap<String, Long> eventCounts() {
        return tally.events.times();
    }

    /** In how many games each kind of event happened at all. */
    public SortedMap<String, Long> gamesWithEvent() {
        return tally.events.games();
    }

    /** The shortest game that ended this way; of equals, the first. */
    public Option<PlayedGame> shortest(Ending ending) {
        return Option.of(tally.shortest.get(ending));
    }

    /** The longest game that ended this way; of equals, the first. */
    public Option<PlayedGame> longest(Ending ending) {
        return Option.of(tally.longest.get(ending));
    }

    /**
     * The summary of these games and another range of the same simulation, just as if they had been played in one run.
     *
     * @throws games.referee.core.InvalidValueException if the seeds or the caps differ, or a game is in both
     */
    public Summary merge(Summary other) {
        Require.that(seed == other.seed, "other", "has the seed " + other.seed + ", not " + seed);
        Require.that(
                maxActions == other.maxActions, "other", "has a cap of " + other.maxActions + ", not " + maxActions);
        Tally both = new Tally();
        both.addAll(tally);
        both.addAll(other.tally);
        return new Summary(seed, maxActions, ranges.plus(other.ranges), both);
    }

    private List<Object> parts() {
        return List.of(
                seed,
                maxActions,
                ranges,
                tally.games,
                tally.shortest,
                tally.longest,
                lengths(),
                eventCounts(),
                gamesWithEvent());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Summary that && parts().equals(that.parts());
    }

    @Override
    public int hashCode() {
        return parts().hashCode();
    }

    @Override
    public String toString() {
        return "Summary[games=" + tally.games + ", winRate=" + winRate() + ", " + lengths() + "]";
    }
}
