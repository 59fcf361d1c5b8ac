package games.referee.core;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** An exact rational number in lowest terms. It prints as {@code 5/108}, and a whole number as {@code 1/1}. */
public final class Fraction implements Comparable<Fraction> {
    /** Never. */
    public static final Fraction ZERO = of(0, 1);

    /** Always. */
    public static final Fraction ONE = of(1, 1);

    private final BigInteger numerator;
    private final BigInteger denominator;

    private Fraction(BigInteger numerator, BigInteger denominator) {
        this.numerator = numerator;
        this.denominator = denominator;
    }

    /**
     * Makes a fraction.
     *
     * @throws ArithmeticException if the denominator is 0
     */
    public static Fraction of(long numerator, long denominator) {
        if (numerator < 0 || denominator <= 0) {
            return reduced(BigInteger.valueOf(numerator), BigInteger.valueOf(denominator));
        }
        long common = gcd(numerator, denominator);
        return new Fraction(BigInteger.valueOf(numerator / common), BigInteger.valueOf(denominator / common));
    }

    /**
     * Makes a fraction of any size.
     *
     * @throws ArithmeticException if the denominator is 0
     */
    public static Fraction of(BigInteger numerator, BigInteger denominator) {
        return numerator.bitLength() < Long.SIZE && denominator.bitLength() < Long.SIZE
                ? of(numerator.longValue(), denominator.longValue())
                : reduced(numerator, denominator);
    }

    /** Chances nearly always fit in a long, and BigInteger's own gcd would be most of the cost of exact odds. */
    private static long gcd(long some, long positive) {
        long common = positive;
        for (long rest = some; rest != 0; ) {
            long remainder = common % rest;
            common = rest;
            rest = remainder;
        }
        return common;
    }

    private static Fraction reduced(BigInteger numerator, BigInteger denominator) {
        if (denominator.signum() == 0) {
            throw new ArithmeticException("The denominator of a fraction cannot be 0");
        }
        BigInteger common = numerator.gcd(denominator);
        BigInteger divisor = denominator.signum() == 1 ? common : common.negate();
        return new Fraction(numerator.divide(divisor), denominator.divide(divisor));
    }

    /** The top, which carries the sign. */
    public BigInteger numerator() {
        return numerator;
    }

    /** The bottom, always positive. */
    public BigInteger denominator() {
        return denominator;
    }

    /** The sum. */
    public Fraction plus(Fraction other) {
        BigInteger scale = other.denominator;
        BigInteger othersScale = denominator;
        if (scale.bitLength() < Long.SIZE && othersScale.bitLength() < Long.SIZE) {
            // Over the least common denominator, a sum of chances mostly stays within a long.
            long common = gcd(scale.longValue(), othersScale.longValue());
            scale = BigInteger.valueOf(scale.longValue() / common);
            othersScale = BigInteger.valueOf(othersScale.longValue() / common);
        }
        return of(numerator.multiply(scale).add(other.numerator.multiply(othersScale)), denominator.multiply(scale));
    }

    /** The difference. */
    public Fraction minus(Fraction other) {
        return plus(new Fraction(other.numerator.negate(), other.denominator));
    }

    /** The product. */
    public Fraction times(Fraction other) {
        return of(numerator.multiply(other.numerator), denominator.multiply(other.denominator));
    }

    /**
     * The quotient.
     *
     * @throws ArithmeticException if {@code other} is 0
     */
    public Fraction dividedBy(Fraction other) {
        return of(numerator.multiply(other.denominator), denominator.multiply(other.numerator));
    }

    /** The value as a double, for showing and for estimates. Rules themselves keep to integers. */
    public double doubleValue() {
        // Either part may be too large for a double when their ratio is not, so divide first and scale after.
        int shift = 64 + denominator.bitLength() - numerator.bitLength();
        return Math.scalb(numerator.shiftLeft(shift).divide(denominator).doubleValue(), -shift);
    }

    @Override
    public int compareTo(Fraction other) {
        return numerator.multiply(other.denominator).compareTo(other.numerator.multiply(denominator));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Fraction that
                && numerator.equals(that.numerator)
                && denominator.equals(that.denominator);
    }

    @Override
    public int hashCode() {
        return 31 * numerator.hashCode() + denominator.hashCode();
    }

    @Override
    public String toString() {
        return numerator + "/" + denominator;
    }
}
