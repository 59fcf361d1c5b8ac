package games.referee.core;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiConsumer;

/**
 * Adds up the chances of equal values, as counts of ways over one denominator. Reducing a {@link Fraction} at each
 * branch would cost more than most rules do.
 */
final class Shares<T> {
    private final Map<T, BigInteger> ways = new LinkedHashMap<>();
    private BigInteger common = BigInteger.ONE;

    /** Runs of branches have one denominator, so the last is kept, with the number of times that it goes into the common. */
    private BigInteger last = BigInteger.ONE;

    private BigInteger timesLast = BigInteger.ONE;

    void add(T value, BigInteger numerator, BigInteger denominator) {
        if (!denominator.equals(last)) {
            admit(denominator);
        }
        ways.merge(value, numerator.multiply(timesLast), BigInteger::add);
    }

    private void admit(BigInteger denominator) {
        if (common.mod(denominator).signum() != 0) {
            BigInteger lacking = denominator.divide(denominator.gcd(common));
            common = common.multiply(lacking);
            ways.replaceAll((value, count) -> count.multiply(lacking));
        }
        last = denominator;
        timesLast = common.divide(denominator);
    }

    /** Gives each value, in the order met, with a count that is in proportion to its chance. */
    void forEach(BiConsumer<T, BigInteger> each) {
        BigInteger factor = BigInteger.ZERO;
        for (BigInteger count : ways.values()) {
            factor = factor.equals(BigInteger.ONE) ? factor : factor.gcd(count);
        }
        for (Map.Entry<T, BigInteger> entry : ways.entrySet()) {
            each.accept(entry.getKey(), entry.getValue().divide(factor));
        }
    }

    BranchWalk.Options<T> asOptions() {
        ArrayList<BigInteger> counts = new ArrayList<>();
        forEach((value, count) -> counts.add(count));
        return new BranchWalk.Options<>(
                new Weights.Counted(counts.toArray(new BigInteger[0])), new ArrayList<>(ways.keySet()));
    }
}
