package games.referee.core;

import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;

/** How many of the equally likely throws of some dice give each total. No throw is ever listed. */
final class Ways {
    private final int lowest;
    private final BigInteger[] counts;

    /** Takes over the counts of the totals from {@code lowest} up. Some may be 0. */
    Ways(int lowest, BigInteger... counts) {
        this.lowest = lowest;
        this.counts = counts;
    }

    static Ways only(int total) {
        return new Ways(total, BigInteger.ONE);
    }

    static Ways ofDice(int count, int sides) {
        BigInteger[] counts = {BigInteger.ONE};
        for (int die = 0; die < count; die++) {
            counts = withDie(counts, sides, 0);
        }
        return new Ways(count, counts);
    }

    /**
     * The sum of the highest {@code kept} dice. Each throw has a threshold, the lowest face that is kept, and fewer than
     * {@code kept} dice above it. Its total is {@code kept} times the threshold, plus what those dice show beyond it,
     * which is a sum of plain, smaller dice. So for each threshold this is a polynomial in one such die, and Horner's
     * rule works it out with additions alone.
     */
    static Ways ofHighest(int count, int sides, int kept) {
        int dropped = count - kept;
        BigInteger[] chooseAbove = new BigInteger[kept];
        BigInteger[] chooseDropped = new BigInteger[kept];
        for (int above = 0; above < kept; above++) {
            chooseAbove[above] = choose(count, above);
            chooseDropped[above] = choose(count - above - 1, dropped);
        }
        BigInteger[] counts = zeros(kept * (sides - 1) + 1);
        for (int threshold = 1; threshold <= sides; threshold++) {
            BigInteger face = BigInteger.valueOf(threshold);
            BigInteger oneTooManyBelow = BigInteger.valueOf(threshold - 1).pow(dropped + 1);
            // The throws of the dice that are not above the threshold in which at most `dropped` are below it.
            BigInteger rest = face.pow(dropped);
            BigInteger[] beyond = {};
            for (int above = kept - 1; above >= 0; above--) {
                rest = rest.multiply(face).subtract(chooseDropped[above].multiply(oneTooManyBelow));
                beyond = beyond.length == 0 || threshold == sides ? zeros(1) : withDie(beyond, sides - threshold, 1);
                beyond[0] = chooseAbove[above].multiply(rest);
            }
            int start = kept * (threshold - 1);
            for (int i = 0; i < beyond.length; i++) {
                counts[start + i] = counts[start + i].add(beyond[i]);
            }
        }
        return new Ways(kept, counts);
    }

    /** Adds a die, by a sliding sum, whose lowest face moves the counts up by {@code offset}. */
    private static BigInteger[] withDie(BigInteger[] counts, int sides, int offset) {
        BigInteger[] next = zeros(offset + counts.length + sides - 1);
        BigInteger window = BigInteger.ZERO;
        for (int i = 0; offset + i < next.length; i++) {
            if (i < counts.length) {
                window = window.add(counts[i]);
            }
            if (i >= sides) {
                window = window.subtract(counts[i - sides]);
            }
            next[offset + i] = window;
        }
        return next;
    }

    private static BigInteger choose(int from, int taken) {
        BigInteger ways = BigInteger.ONE;
        for (int i = 0; i < Math.min(taken, from - taken); i++) {
            ways = ways.multiply(BigInteger.valueOf(from - i)).divide(BigInteger.valueOf(i + 1));
        }
        return ways;
    }

    private static BigInteger[] zeros(int length) {
        BigInteger[] zeros = new BigInteger[length];
        Arrays.fill(zeros, BigInteger.ZERO);
        return zeros;
    }

    /** The sum of these dice and the others. */
    Ways plus(Ways other) {
        BigInteger[] sum = zeros(counts.length + other.counts.length - 1);
        for (int i = 0; i < counts.length; i++) {
            for (int j = 0; j < other.counts.length; j++) {
                sum[i + j] = sum[i + j].add(counts[i].multiply(other.counts[j]));
            }
        }
        return new Ways(lowest + other.lowest, sum);
    }

    /** The sum of so many throws of these dice. */
    Ways times(int count) {
        Ways sum = this;
        for (int i = 1; i < count; i++) {
            sum = sum.plus(this);
        }
        return sum;
    }

    Ways shifted(int by) {
        return new Ways(lowest + by, counts);
    }

    Ways negated() {
        BigInteger[] reversed = new BigInteger[counts.length];
        for (int i = 0; i < counts.length; i++) {
            reversed[i] = counts[counts.length - 1 - i];
        }
        return new Ways(1 - lowest - counts.length, reversed);
    }

    Fraction mean() {
        BigInteger sum = BigInteger.ZERO;
        for (int i = 0; i < counts.length; i++) {
            sum = sum.add(counts[i].multiply(BigInteger.valueOf(lowest + i)));
        }
        return Fraction.of(sum, all());
    }

    /** The chance of each total that can come up. */
    SortedMap<Integer, Fraction> chances() {
        BigInteger all = all();
        SortedMap<Integer, Fraction> chances = TreeMap.empty();
        for (int i = 0; i < counts.length; i++) {
            if (counts[i].signum() > 0) {
                chances = chances.put(lowest + i, Fraction.of(counts[i], all));
            }
        }
        return chances;
    }

    /** The weights of the totals from the lowest, for dice that can give every one of them. */
    Weights weights() {
        return new Weights.Counted(counts);
    }

    /** The totals that can come up, as one choice of a walk. */
    BranchWalk.Options<Integer> options() {
        ArrayList<Integer> totals = new ArrayList<>();
        ArrayList<BigInteger> ways = new ArrayList<>();
        for (int i = 0; i < counts.length; i++) {
            if (counts[i].signum() > 0) {
                totals.add(lowest + i);
                ways.add(counts[i]);
            }
        }
        return new BranchWalk.Options<>(new Weights.Counted(ways.toArray(new BigInteger[0])), totals);
    }

    private BigInteger all() {
        BigInteger all = BigInteger.ZERO;
        for (BigInteger count : counts) {
            all = all.add(count);
        }
        return all;
    }
}
