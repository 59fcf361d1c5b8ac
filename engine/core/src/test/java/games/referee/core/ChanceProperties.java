package games.referee.core;

import static org.assertj.core.api.Assertions.assertThat;

import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.SplittableRandom;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;

class ChanceProperties {
    @Property(seed = "1", tries = 200)
    void theStreamIsSplittableRandoms(@ForAll long seed) {
        SplittableRandom reference = new SplittableRandom(seed);
        Rng rng = Rng.seeded(seed);
        for (int i = 0; i < 5; i++) {
            assertThat(rng.nextLong().value()).isEqualTo(reference.nextLong());
            rng = rng.nextLong().rng();
        }
    }

    @Provide
    Arbitrary<Dice> dice() {
        return Combinators.combine(
                        Arbitraries.integers().between(1, 4),
                        Arbitraries.integers().between(1, 8),
                        Arbitraries.integers().between(-Dice.MAX_MODIFIER, Dice.MAX_MODIFIER))
                .as(Dice::new);
    }

    @Property(seed = "2", tries = 300)
    void rollsStayInRangeAndReachBothEnds(@ForAll("dice") Dice dice, @ForAll long seed) {
        int total = Rng.seeded(seed).roll(dice).value();
        assertThat(total).isBetween(dice.min(), dice.max());
        String where = total == dice.max() ? "top" : total == dice.min() ? "bottom" : "between";
        Statistics.collect(dice.sides() == 1 ? "certain" : where);
        Statistics.coverage(seen -> List.of("top", "bottom", "between")
                .forEach(each -> seen.check(each).count(n -> n > 5)));
    }

    @Property(seed = "3", tries = 50)
    void theDistributionIsWhatCountingEveryThrowGives(@ForAll("dice") Dice dice) {
        Seq<Integer> totals = List.rangeClosed(1, dice.sides())
                .crossProduct(dice.count())
                .map(faces -> faces.sum().intValue() + dice.modifier())
                .toVector();
        var counted = totals.groupBy(total -> total).mapValues(same -> Fraction.of(same.size(), totals.size()));
        assertThat(dice.distribution().toJavaMap()).isEqualTo(counted.toJavaMap());
        assertThat(dice.mean()).isEqualTo(Fraction.of(totals.sum().longValue(), totals.size()));
        assertThat(Dice.parse(dice.toString()).get()).isEqualTo(dice);
    }
}
