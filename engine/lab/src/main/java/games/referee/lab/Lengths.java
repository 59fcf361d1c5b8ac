package games.referee.lab;

import games.referee.core.Fraction;
import games.referee.core.Require;
import games.referee.lab.SummaryData.Bucket;
import games.referee.lab.SummaryData.LengthCounts;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How long a simulation's games were, in actions. An unfinished game counts at the cap. To keep its size fixed, it
 * tells lengths apart exactly below 512, and to within 0.4% above.
 */
public final class Lengths {
    /**
     * One bar of a histogram.
     *
     * @param from the least length in it
     * @param to the greatest length in it
     * @param games how many games were that long
     */
    public record Bar(int from, int to, long games) {}

    /** A bucket holds the lengths that share this many leading bits. */
    private static final int KEPT_BITS = 9;

    private static final int BUCKETS_PER_DOUBLING = 1 << (KEPT_BITS - 1);

    private final long[] buckets = new long[bucketOf(Integer.MAX_VALUE) + 1];
    private long games;
    private long sum;
    private BigInteger squares = BigInteger.ZERO;
    private int min = Integer.MAX_VALUE;
    private int max;

    Lengths() {}

    void add(int length) {
        buckets[bucketOf(length)]++;
        games++;
        sum += length;
        squares = squares.add(BigInteger.valueOf((long) length * length));
        min = Math.min(min, length);
        max = Math.max(max, length);
    }

    void addAll(LengthCounts other) {
        for (Bucket bucket : other.buckets()) {
            buckets[bucketOf(Require.atLeast("lengths.buckets.from", bucket.from(), 0))] += bucket.games();
            games += bucket.games();
        }
        sum += other.sum();
        squares = squares.add(other.squares());
        min = Math.min(min, other.min());
        max = Math.max(max, other.max());
    }

    LengthCounts data() {
        List<Bucket> filled = IntStream.range(0, buckets.length)
                .filter(bucket -> buckets[bucket] > 0)
                .mapToObj(bucket -> new Bucket((int) leastIn(bucket), buckets[bucket]))
                .toList();
        return new LengthCounts(min, max, sum, squares, filled);
    }

    /** The mean length, with its interval. */
    public Figure mean() {
        return Figure.sampledMean(Fraction.of(sum, games), Fraction.of(squares, BigInteger.valueOf(games)), games);
    }

    /** The length of the shortest game. */
    public int min() {
        return min;
    }

    /** The length of the longest game. */
    public int max() {
        return max;
    }

    /** The length that this many games in a hundred did not pass: 50 gives the median. */
    public int percentile(int percent) {
        Require.range("percent", percent, 1, 100);
        int bucket = 0;
        for (long seen = buckets[0]; 100 * seen < percent * games; seen += buckets[bucket]) {
            bucket++;
        }
        return (int) Math.min(max, leastIn(bucket + 1) - 1);
    }

    /** At most so many bars (from 2), of one width, that cover every game. The width is a power of two. */
    public Seq<Bar> histogram(int mostBars) {
        return histogram(mostBars, max);
    }

    /** As {@link #histogram(int)}, but the last bar is the one that holds this length, so that outliers can be left out. */
    public Seq<Bar> histogram(int mostBars, int longest) {
        Require.atLeast("mostBars", mostBars, 2);
        Require.atLeast("longest", longest, min);
        int shift = droppedBits(longest);
        while ((longest >> shift) - (min >> shift) >= mostBars) {
            shift++;
        }
        int first = min >> shift;
        long[] counts = new long[(longest >> shift) - first + 1];
        for (int bucket = bucketOf(min); (leastIn(bucket) >> shift) <= (longest >> shift); bucket++) {
            counts[(int) (leastIn(bucket) >> shift) - first] += buckets[bucket];
        }
        int width = 1 << shift;
        return Vector.tabulate(
                counts.length, bar -> new Bar((first + bar) * width, (first + bar) * width + (width - 1), counts[bar]));
    }

    private static int droppedBits(int length) {
        return Math.max(0, Integer.SIZE - Integer.numberOfLeadingZeros(length) - KEPT_BITS);
    }

    private static int bucketOf(int length) {
        return droppedBits(length) * BUCKETS_PER_DOUBLING + (length >> droppedBits(length));
    }

    private static long leastIn(int bucket) {
        int dropped = Math.max(0, bucket / BUCKETS_PER_DOUBLING - 1);
        return (long) (bucket - dropped * BUCKETS_PER_DOUBLING) << dropped;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Lengths that
                && sum == that.sum
                && min == that.min
                && max == that.max
                && squares.equals(that.squares)
                && Arrays.equals(buckets, that.buckets);
    }

    @Override
    public int hashCode() {
        return Objects.hash(games, sum, squares);
    }

    @Override
    public String toString() {
        return "Lengths[min=" + min + ", median=" + percentile(50) + ", max=" + max + "]";
    }
}
