package games.referee.lab;

import java.io.Serializable;
import java.math.BigInteger;
import java.util.List;

/**
 * A {@link Summary} as plain records, to send between machines by Java serialization or as JSON. It holds only whole
 * numbers, so nothing is rounded on the way. Read it through {@link Summary#of}.
 *
 * @param seed the simulation's seed
 * @param maxActions the cap on a game's length
 * @param rotated whether the bots went round the seats
 * @param ranges the games that were played, in order
 * @param endings each ending that some game had
 * @param lengths how long the games were
 * @param events each kind of event that happened, by name
 * @param seats each seat's results
 * @param bots each bot's results
 */
public record SummaryData(
        long seed,
        int maxActions,
        boolean rotated,
        List<Range> ranges,
        List<Ended> endings,
        LengthCounts lengths,
        List<EventCount> events,
        List<Results> seats,
        List<Results> bots)
        implements Serializable {
    /** Copies the lists. */
    public SummaryData {
        ranges = List.copyOf(ranges);
        endings = List.copyOf(endings);
        events = List.copyOf(events);
        seats = List.copyOf(seats);
        bots = List.copyOf(bots);
    }

    /**
     * A run of games.
     *
     * @param from the number of the first
     * @param to the number after the last
     */
    public record Range(long from, long to) implements Serializable {}

    /**
     * One game.
     *
     * @param index its number
     * @param actions its length
     */
    public record Example(long index, int actions) implements Serializable {}

    /**
     * The games that ended one way.
     *
     * @param ending the way
     * @param games how many did
     * @param shortest the shortest of them
     * @param longest the longest of them
     */
    public record Ended(Ending ending, long games, Example shortest, Example longest) implements Serializable {}

    /**
     * The games whose lengths {@link Lengths} does not tell apart.
     *
     * @param from the least such length
     * @param games how many there were
     */
    public record Bucket(int from, long games) implements Serializable {}

    /**
     * The lengths of the games.
     *
     * @param min the least
     * @param max the greatest
     * @param sum their sum
     * @param squares the sum of their squares
     * @param buckets those that are not empty, shortest first
     */
    public record LengthCounts(int min, int max, long sum, BigInteger squares, List<Bucket> buckets)
            implements Serializable {
        /** Copies the list. */
        public LengthCounts {
            buckets = List.copyOf(buckets);
        }
    }

    /**
     * One kind of event.
     *
     * @param name its name
     * @param times how often it happened
     * @param games in how many games
     */
    public record EventCount(String name, long times, long games) implements Serializable {}

    /**
     * What a seat or a bot won and scored.
     *
     * @param wins the games that it won
     * @param scored the games that ended, and so gave it a score
     * @param sum the sum of its scores
     * @param squares the sum of their squares
     */
    public record Results(long wins, long scored, BigInteger sum, BigInteger squares) implements Serializable {
        static final Results NONE = new Results(0, 0, BigInteger.ZERO, BigInteger.ZERO);

        static Results ofGame(boolean hasWon, long score) {
            return new Results(hasWon ? 1 : 0, 1, BigInteger.valueOf(score), BigInteger.valueOf(score * score));
        }

        Results plus(Results other) {
            return new Results(
                    wins + other.wins, scored + other.scored, sum.add(other.sum), squares.add(other.squares));
        }
    }
}
