package games.referee.lab;

import games.referee.core.Fraction;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A chance or a mean, which knows whether it is exact or an estimate, and how far off an estimate may be. */
public final class Figure {
    /** The normal deviate that leaves 2.5% in each tail. */
    private static final double Z = 1.959963984540054;

    /** Student's t for the same tails, from one degree of freedom up to where its series in 1/n is good to six figures. */
    private static final double[] T = {
        12.706205, 4.302653, 3.182446, 2.776445, 2.570582, 2.446912, 2.364624, 2.306004, 2.262157
    };

    private final Fraction value;
    private final boolean isExact;
    private final Interval interval;

    private Figure(Fraction value, boolean isExact, Interval interval) {
        this.value = value;
        this.isExact = isExact;
        this.interval = interval;
    }

    static Figure exact(Fraction value) {
        return new Figure(value, true, new Interval(value.doubleValue(), value.doubleValue()));
    }

    /** Wilson's score interval, which stays honest when nothing or everything was a hit. */
    static Figure sampledShare(Fraction share, long samples) {
        double p = share.doubleValue();
        double prior = Z * Z / samples;
        double centre = (p + prior / 2) / (1 + prior);
        double margin = Z * Math.sqrt((p * (1 - p) + prior / 4) / samples) / (1 + prior);
        return new Figure(share, false, new Interval(p == 0 ? 0 : centre - margin, p == 1 ? 1 : centre + margin));
    }

    /** Student's interval. One sample says nothing of the spread, so its interval has no ends. */
    static Figure sampledMean(Fraction mean, Fraction meanSquare, long samples) {
        double variance = meanSquare.minus(mean.times(mean)).doubleValue();
        double margin =
                samples == 1 ? Double.POSITIVE_INFINITY : t(samples - 1) * Math.sqrt(variance / (double) (samples - 1));
        return new Figure(mean, false, new Interval(mean.doubleValue() - margin, mean.doubleValue() + margin));
    }

    private static double t(long freedom) {
        double n = (double) freedom;
        return freedom <= T.length
                ? T[(int) freedom - 1]
                : Z + (2.372271 + (2.822499 + (2.555850 + 1.589534 / n) / n) / n) / n;
    }

    /** The exact value, or what the samples gave. */
    public Fraction fraction() {
        return value;
    }

    /** The value as a double. */
    public double doubleValue() {
        return value.doubleValue();
    }

    /** Whether every branch was counted, rather than sampled. */
    public boolean isExact() {
        return isExact;
    }

    /** The 95% confidence interval of an estimate. For an exact figure, both ends are its value. */
    public Interval interval() {
        return interval;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Figure that
                && value.equals(that.value)
                && isExact == that.isExact
                && interval.equals(that.interval);
    }

    @Override
    public int hashCode() {
        return Objects.hash(value, isExact, interval);
    }

    /** Such as {@code 5/108}, or {@code about 0.0463 (95% interval 0.0435 to 0.0493)}. */
    @Override
    public String toString() {
        return isExact
                ? value.toString()
                : String.format(
                        Locale.ROOT,
                        "about %.4f (95%% interval %.4f to %.4f)",
                        doubleValue(),
                        interval.low(),
                        interval.high());
    }
}
