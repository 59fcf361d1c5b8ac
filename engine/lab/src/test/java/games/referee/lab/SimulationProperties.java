package games.referee.lab;

import static games.referee.lab.SimulationTest.SIMULATION;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Fraction;
import io.vavr.collection.Seq;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;

class SimulationProperties {
    @Property(seed = "6", tries = 40)
    void threadsAndRangesMakeNoDifference(
            @ForAll long seed,
            @ForAll @IntRange(min = 2, max = 7) int threads,
            @ForAll @IntRange(min = 1, max = 99) int firstCut,
            @ForAll @IntRange(min = 100, max = 2999) int secondCut) {
        Simulation<Integer, Integer> many = SIMULATION.withSeed(seed).withThreads(threads);
        Summary whole = many.withThreads(1).run(3000).get();
        Summary outOfOrder = many.run(secondCut, 3000)
                .get()
                .merge(many.run(0, firstCut).get())
                .merge(many.run(firstCut, secondCut).get());

        assertThat(many.run(3000).get()).isEqualTo(whole);
        assertThat(outOfOrder)
                .isEqualTo(whole)
                .isNotEqualTo(many.withSeed(seed + 1).run(3000).get());
    }

    @Provide
    Arbitrary<List<Integer>> lengths() {
        return Arbitraries.of(20, 511, 5000, Integer.MAX_VALUE)
                .flatMap(most -> Arbitraries.integers().between(0, most).list().ofMinSize(1));
    }

    @Property(seed = "6", tries = 300)
    void lengthsKeepTheirStatedPrecision(
            @ForAll("lengths") List<Integer> all, @ForAll @IntRange(min = 1, max = 100) int percent) {
        Lengths lengths = new Lengths();
        all.forEach(lengths::add);
        int truth = all.stream().sorted().toList().get((percent * all.size() + 99) / 100 - 1);
        Seq<Lengths.Bar> bars = lengths.histogram(12);

        assertThat(lengths.percentile(percent) - truth).isBetween(0, truth < 512 ? 0 : truth / 256);
        assertThat(lengths.mean().fraction())
                .isEqualTo(Fraction.of(all.stream().mapToLong(n -> n).sum(), all.size()));
        assertThat(bars.size()).isLessThanOrEqualTo(12);
        assertThat(bars.map(Lengths.Bar::games).sum().intValue()).isEqualTo(all.size());
        assertThat(bars)
                .allMatch(bar -> bar.games()
                        == all.stream()
                                .filter(n -> bar.from() <= n && n <= bar.to())
                                .count());
        assertThat(lengths.histogram(12, truth).map(Lengths.Bar::games).sum().longValue())
                .isEqualTo(all.stream()
                        .filter(n -> n <= lengths.histogram(12, truth).last().to())
                        .count());
        Statistics.collect(truth < 512);
        Statistics.coverage(it -> {
            it.check(true).count(n -> n > 30);
            it.check(false).count(n -> n > 30);
        });
    }
}
