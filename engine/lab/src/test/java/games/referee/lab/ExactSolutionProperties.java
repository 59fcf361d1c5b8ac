package games.referee.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import games.referee.core.Fraction;
import games.referee.lab.MapGame.Place;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.math.BigInteger;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;

/** Checks a solution's exact value and size against plain recursion, on maps whose moves only lead onward. */
class ExactSolutionProperties {
    private static final int PLACES = 5;

    @Provide
    Arbitrary<Seq<Place>> maps() {
        return Combinators.combine(List.range(0, PLACES)
                        .map(ExactSolutionProperties::placesAt)
                        .asJava())
                .as(List::ofAll);
    }

    private static Arbitrary<Place> placesAt(int at) {
        Seq<Integer> onward = List.range(at + 1, PLACES).appendAll(List.of(MapGame.FIRST_WINS, MapGame.SECOND_WINS));
        Arbitrary<Seq<Integer>> move =
                Arbitraries.of(onward.asJava()).list().ofMinSize(1).ofMaxSize(3).map(List::ofAll);
        return Combinators.combine(Arbitraries.of(0, 1), move, move).as((side, a, b) -> new Place(side, List.of(a, b)));
    }

    @Property(seed = "8", tries = 200)
    void theyAreThoseOfTheGameTree(@ForAll("maps") Seq<Place> map) {
        Solution<Integer, Integer> solution =
                Solver.of(new MapGame(map::get)).solve(0).get();
        Fraction value = valueAt(map, 0);
        Seq<Integer> visits = visitsFrom(map, 0);

        assertThat(solution.exactValue()).containsExactly(value);
        assertThat(solution.value()).isCloseTo(value.doubleValue(), within(Solver.TOLERANCE));
        assertThat(solution.size())
                .containsExactly(
                        new GameSize(visits.distinct().size(), BigInteger.valueOf(visits.count(at -> at < 0))));
        Statistics.label("deep and open")
                .collect(value.denominator().intValueExact() > 3)
                .coverage(it -> it.check(true).count(n -> n > 20));
    }

    @Example
    void aGameWithACycleHasNeither() {
        var solution = Solver.of(MapGame.of(MapGame.place(0, MapGame.to(0, MapGame.FIRST_WINS))))
                .solve(0)
                .get();

        assertThat(solution.exactValue()).isEmpty();
        assertThat(solution.size()).isEmpty();
    }

    private static Fraction valueAt(Seq<Place> map, int at) {
        if (at < 0) {
            return at == MapGame.FIRST_WINS ? Fraction.ONE : Fraction.ZERO;
        }
        Seq<Fraction> moves = map.get(at)
                .moves()
                .map(targets -> targets.map(target -> valueAt(map, target))
                        .reduce(Fraction::plus)
                        .times(Fraction.of(1, targets.size())));
        return (map.get(at).side() == 0 ? moves.max() : moves.min()).get();
    }

    /** Every node of the game tree. Two ways for one move to reach a place are one branch. */
    private static Seq<Integer> visitsFrom(Seq<Place> map, int at) {
        return at < 0
                ? List.of(at)
                : map.get(at)
                        .moves()
                        .flatMap(Seq::distinct)
                        .flatMap(target -> visitsFrom(map, target))
                        .prepend(at);
    }
}
