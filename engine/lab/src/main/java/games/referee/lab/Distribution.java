package games.referee.lab;

import games.referee.core.Fraction;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * The values that something can take, each with its chance. It is exact, or else estimated from samples, and so is
 * every {@link Figure} drawn from it. Get one from {@link Odds}.
 *
 * @param <T> the values, told apart by {@code equals}
 */
public final class Distribution<T> {
    private final Map<T, Fraction> chances;
    private final int samples;

    /** Takes the map for its own. No samples means exact. */
    Distribution(Map<T, Fraction> chances, int samples) {
        this.chances = chances;
        this.samples = samples;
    }

    /** Whether every branch was counted. If not, a rare value may be missing. */
    public boolean isExact() {
        return samples == 0;
    }

    /** How many samples an estimate rests on; 0 if it is exact. */
    public int samples() {
        return samples;
    }

    /** The values, likeliest first, and otherwise in the order that they were met. */
    public Seq<T> values() {
        return Vector.ofAll(chances.entrySet())
                .sorted((a, b) -> b.getValue().compareTo(a.getValue()))
                .map(Map.Entry::getKey);
    }

    /** The chance of one value. */
    public Figure chanceOf(T value) {
        return share(chances.getOrDefault(value, Fraction.ZERO));
    }

    /** The chance of any value that passes the test. */
    public Figure chanceThat(Predicate<? super T> test) {
        return share(this.<Boolean>map(test::test).chances.getOrDefault(true, Fraction.ZERO));
    }

    /** The mean of a number that each value has. */
    public Figure mean(ToLongFunction<? super T> number) {
        Function<T, Fraction> exactly = value -> Fraction.of(number.applyAsLong(value), 1);
        Fraction mean = expected(exactly);
        return isExact()
                ? Figure.exact(mean)
                : Figure.sampledMean(mean, expected(exactly.andThen(x -> x.times(x))), samples);
    }

    /** The distribution of a function of the values. The chances of values that it makes equal are added. */
    public <U> Distribution<U> map(Function<? super T, ? extends U> function) {
        Map<U, Fraction> mapped = new LinkedHashMap<>();
        chances.forEach((value, chance) -> mapped.merge(function.apply(value), chance, Fraction::plus));
        return new Distribution<>(mapped, samples);
    }

    private Fraction expected(Function<T, Fraction> number) {
        Fraction sum = Fraction.ZERO;
        for (Map.Entry<T, Fraction> entry : chances.entrySet()) {
            sum = sum.plus(entry.getValue().times(number.apply(entry.getKey())));
        }
        return sum;
    }

    private Figure share(Fraction chance) {
        return isExact() ? Figure.exact(chance) : Figure.sampledShare(chance, samples);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Distribution<?> that && samples == that.samples && chances.equals(that.chances);
    }

    @Override
    public int hashCode() {
        return 31 * chances.hashCode() + samples;
    }

    @Override
    public String toString() {
        return values().map(value -> value + ": " + chanceOf(value)).mkString("{", ", ", "}");
    }
}
