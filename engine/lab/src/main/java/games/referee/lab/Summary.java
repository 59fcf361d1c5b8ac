package games.referee.lab;

import games.referee.core.Fraction;
import games.referee.core.Require;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What happened in the games of a {@link Simulation}, with endings as the first side sees them. It is an immutable value. */
public final class Summary {
    private final long seed;
    private final int maxActions;
    private final boolean isRotated;
    private final GameRanges ranges;
    private final Tally tally;

    /** Takes the tally for its own. */
    Summary(long seed, int maxActions, boolean isRotated, GameRanges ranges, Tally tally) {
        this.seed = seed;
        this.maxActions = maxActions;
        this.isRotated = isRotated;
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

    /** How each seat did; nothing for a simulation of bare rules. */
    public Seq<Standing> seats() {
        return Vector.of(tally.seats).map(results -> new Standing(games(), results));
    }

    /** How each bot did, wherever it sat. Unless they were {@linkplain Simulation#rotating rotated}, it is {@link #seats}. */
    public Seq<Standing> bots() {
        return Vector.of(tally.bots).map(results -> new Standing(games(), results));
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
     * @throws games.referee.core.InvalidValueException if the seeds, caps or seatings differ, or a game is in both
     */
    public Summary merge(Summary other) {
        Require.that(seed == other.seed, "other", "has the seed " + other.seed + ", not " + seed);
        Require.that(
                maxActions == other.maxActions, "other", "has a cap of " + other.maxActions + ", not " + maxActions);
        Require.that(isRotated == other.isRotated, "other", isRotated ? "is not rotated" : "is rotated");
        int seats = tally.seats.length;
        Require.that(
                seats == other.tally.seats.length, "other", "has " + other.tally.seats.length + " seats, not " + seats);
        Tally both = new Tally(seats);
        both.addAll(tally);
        both.addAll(other.tally);
        return new Summary(seed, maxActions, isRotated, ranges.plus(other.ranges), both);
    }

    /** The summary in a form that travels. */
    public SummaryData data() {
        return new SummaryData(
                seed,
                maxActions,
                isRotated,
                ranges.runs()
                        .toJavaStream()
                        .map(run -> new SummaryData.Range(run._1(), run._2()))
                        .toList(),
                tally.endings(),
                tally.lengths.data(),
                tally.events.data(),
                List.of(tally.seats),
                List.of(tally.bots));
    }

    /**
     * The summary that gave this {@link #data}.
     *
     * @throws games.referee.core.InvalidValueException if its counts do not agree
     */
    public static Summary of(SummaryData data) {
        Require.that(!data.ranges().isEmpty(), "ranges", "must not be empty");
        GameRanges ranges = new GameRanges(TreeMap.empty());
        long games = 0;
        for (SummaryData.Range range : data.ranges()) {
            Require.that(0 <= range.from() && range.from() < range.to(), "ranges", "has no games in " + range);
            ranges = ranges.plus(GameRanges.of(range.from(), range.to()));
            games += range.to() - range.from();
        }
        Summary summary = new Summary(data.seed(), data.maxActions(), data.rotated(), ranges, new Tally(data));
        long measured = data.lengths().buckets().stream()
                .mapToLong(SummaryData.Bucket::games)
                .sum();
        Require.that(summary.games() == games, "endings", "count " + summary.games() + " games, not " + games);
        Require.that(measured == games, "lengths", "count " + measured + " games, not " + games);
        Require.that(data.bots().size() == data.seats().size(), "bots", "must be as many as the seats");
        return summary;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Summary that && data().equals(that.data());
    }

    @Override
    public int hashCode() {
        return data().hashCode();
    }

    @Override
    public String toString() {
        return "Summary[games=" + tally.games + ", winRate=" + winRate() + ", " + lengths() + "]";
    }
}
