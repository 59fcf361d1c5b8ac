package games.referee.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import games.referee.lab.MapGame.Place;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.function.IntUnaryOperator;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;

/** Checks the solver against brute force: every way for each side to play, on small maps full of cycles. */
class SolverProperties {
    private static final int PLACES = 5;

    @Provide
    Arbitrary<Seq<Place>> maps() {
        Arbitrary<Seq<Integer>> move = Arbitraries.of(-3, -2, -1, 0, 1, 2, 3, 4, 0, 1, 2, 3, 4)
                .list()
                .ofMinSize(1)
                .ofMaxSize(3)
                .map(List::ofAll);
        return Combinators.combine(Arbitraries.of(0, 1), move, move)
                .as((side, a, b) -> new Place(side, List.of(a, b)))
                .list()
                .ofSize(PLACES)
                .map(List::ofAll);
    }

    @Property(seed = "6", tries = 400)
    void findsWhatEachSideCanMakeSureOfAndPlaysToGetIt(@ForAll("maps") Seq<Place> map) {
        Solution<Integer, Integer> solution =
                Solver.of(new MapGame(map::get)).solve(0).get();
        for (int side = 0; side < 2; side++) {
            double best = 0;
            for (int plan = 0; plan < 1 << PLACES; plan++) {
                if (isPlanOf(map, side, plan)) {
                    best = Math.max(best, guaranteed(map, side, following(plan)));
                }
            }
            IntUnaryOperator solvers =
                    at -> solution.covers(at) ? solution.bestAction(at).get() : 0;

            assertThat(solution.winProbability(0, side)).isCloseTo(best, within(Solver.TOLERANCE));
            assertThat(guaranteed(map, side, solvers)).isCloseTo(best, within(Solver.TOLERANCE));
        }
        double first = solution.winProbability();
        boolean hasTie = Math.abs(solution.winProbabilityAfter(0, 0).get()
                                - solution.winProbabilityAfter(0, 1).get())
                        < Solver.TOLERANCE
                && solution.winProbability(0, map.head().side()) > 0;
        Statistics.label("open")
                .collect(first > 0.01 && first < 0.99)
                .coverage(it -> it.check(true).count(n -> n > 50));
        Statistics.label("tie").collect(hasTie).coverage(it -> it.check(true).count(n -> n > 20));
    }

    private static double guaranteed(Seq<Place> map, int side, IntUnaryOperator own) {
        double least = 1;
        for (int plan = 0; plan < 1 << PLACES; plan++) {
            if (isPlanOf(map, 1 - side, plan)) {
                IntUnaryOperator other = following(plan);
                least = Math.min(
                        least, winChance(map, side, at -> (map.get(at).side() == side ? own : other).applyAsInt(at)));
            }
        }
        return least;
    }

    /** A plan has one bit for each place; a side's plans leave the other side's bits clear. */
    private static boolean isPlanOf(Seq<Place> map, int side, int plan) {
        return List.range(0, PLACES).forAll(at -> map.get(at).side() == side || (plan >> at & 1) == 0);
    }

    private static IntUnaryOperator following(int plan) {
        return at -> plan >> at & 1;
    }

    /** Squares the chain's matrix until it stands for 65,536 moves. The last row and column are the win. */
    private static double winChance(Seq<Place> map, int side, IntUnaryOperator moves) {
        double[][] chain = new double[PLACES + 1][PLACES + 1];
        chain[PLACES][PLACES] = 1;
        for (int at = 0; at < PLACES; at++) {
            Seq<Integer> targets = map.get(at).moves().get(moves.applyAsInt(at));
            for (int target : targets) {
                if (target >= 0 || target == -1 - side) {
                    chain[at][target >= 0 ? target : PLACES] += 1.0 / targets.size();
                }
            }
        }
        for (int squarings = 0; squarings < 16; squarings++) {
            double[][] square = new double[PLACES + 1][PLACES + 1];
            for (int from = 0; from <= PLACES; from++) {
                for (int via = 0; via <= PLACES; via++) {
                    for (int to = 0; to <= PLACES; to++) {
                        square[from][to] += chain[from][via] * chain[via][to];
                    }
                }
            }
            chain = square;
        }
        return chain[0][PLACES];
    }
}
