package games.referee.lab;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.lab.Sketch.Move;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.function.IntBinaryOperator;
import java.util.function.ToDoubleBiFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.statistics.Statistics;

/** Each seat is dealt a bit, and then moves once. Every pure reply to the solver's strategies is tried by brute force. */
class SecretsProperties {
    private static final Seq<Integer> BITS = List.of(0, 1);

    @Property(tries = 60, seed = "15")
    void noReplyGainsMoreThanTheExploitability(
            @ForAll @Size(16) java.util.List<@IntRange(min = -5, max = 5) Integer> pay, @ForAll boolean isMoveShown) {
        StringBuilder table = new StringBuilder("go.0.0 go.0.1 go.1.0 go.1.1\n");
        for (int deal = 0; deal < 4; deal++) {
            table.append("%s 0 a:%s b:%s\n"
                    .formatted(opening(deal), answer(deal, 0, isMoveShown), answer(deal, 1, isMoveShown)));
            for (int move : BITS) {
                int at = 4 * deal + 2 * move;
                table.append(
                        "%s 1 a:=%d b:=%d\n".formatted(answer(deal, move, isMoveShown), pay.get(at), pay.get(at + 1)));
            }
        }
        var solution = Solver.of(Sketch.scored(table.toString()).build().game())
                .solve()
                .get();
        // A seat is asked only in states where the other's bit is 0, so a strategy that peeked would gain nothing.
        IntBinaryOperator known = (deal, move) -> 2 * (deal % 2) + (isMoveShown ? move : 0);
        Seq<Double> first = BITS.map(
                bit -> solution.strategy(opening(2 * bit), 0).get(Move.B).get());
        Seq<Double> second = List.range(0, 4)
                .map(i -> solution.strategy(answer(i / 2, i % 2, isMoveShown), 1)
                        .get(Move.B)
                        .get());
        ToDoubleBiFunction<Seq<Double>, Seq<Double>> payoff = (one, two) -> List.range(0, 16)
                .map(at -> pay.get(at)
                        * chance(one.get(at / 8), at / 2 % 2)
                        * chance(two.get(known.applyAsInt(at / 4, at / 2 % 2)), at % 2)
                        / 4)
                .sum()
                .doubleValue();
        double least =
                pure(4).map(reply -> payoff.applyAsDouble(first, reply)).min().get();
        double most =
                pure(2).map(reply -> payoff.applyAsDouble(reply, second)).max().get();

        assertThat(most - least)
                .isLessThanOrEqualTo(solution.exploitability() + 1e-9)
                .isLessThanOrEqualTo(0.001);
        assertThat(solution.value()).isBetween(least - 1e-9, most + 1e-9);
        Statistics.collect(first.exists(chance -> chance > 0.05 && chance < 0.95));
        Statistics.coverage(mixes -> mixes.check(true).count(count -> count >= 10));
    }

    private static String opening(int deal) {
        return "go." + deal / 2 + "." + deal % 2;
    }

    private static String answer(int deal, int move, boolean isShown) {
        return "answer" + (isShown ? move : "") + "." + deal / 2 + "." + deal % 2 + "." + move;
    }

    private static double chance(double ofSecondMove, int move) {
        return move == 1 ? ofSecondMove : 1 - ofSecondMove;
    }

    private static Seq<Seq<Double>> pure(int choices) {
        return List.of(0.0, 1.0)
                .crossProduct(choices)
                .<Seq<Double>>map(plan -> plan)
                .toList();
    }
}
