package games.referee.core;

import static org.assertj.core.api.Assertions.assertThat;

import io.vavr.collection.List;
import java.util.function.ToIntFunction;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;

/** Holds the counting to brute force: each term is also written out as code that throws one die at a time. */
class DiceExpressionProperties {
    private static final List<String> KINDS = List.of("+0", "F", "kh", "kl", "dh", "dl", ">=", "<=", "=", "!");

    record Term(String kind, String text, ToIntFunction<Step<?>> byHand) {}

    private static Term term(String kind, int count, int sides, int any) {
        int kept = 1 + any % count;
        int face = 1 + any % sides;
        String dice = count + "d" + sides + kind;
        return switch (kind) {
            case "+0" -> new Term(kind, dice, step -> sum(faces(step, count, sides)));
            case "F" ->
                new Term(kind, count + "dF", step -> sum(faces(step, count, 3).map(f -> f - 2)));
            case "kh" ->
                new Term(
                        kind, dice + kept, step -> sum(faces(step, count, sides).takeRight(kept)));
            case "kl" ->
                new Term(
                        kind, dice + kept, step -> sum(faces(step, count, sides).take(kept)));
            case "dh" ->
                new Term(
                        kind,
                        dice + (kept - 1),
                        step -> sum(faces(step, count, sides).dropRight(kept - 1)));
            case "dl" ->
                new Term(
                        kind,
                        dice + (kept - 1),
                        step -> sum(faces(step, count, sides).drop(kept - 1)));
            case ">=" ->
                new Term(kind, dice + face, step -> faces(step, count, sides).count(f -> f >= face));
            case "<=" ->
                new Term(kind, dice + face, step -> faces(step, count, sides).count(f -> f <= face));
            case "=" ->
                new Term(kind, dice + face, step -> faces(step, count, sides).count(f -> f == face));
            default ->
                new Term(
                        kind,
                        "2d" + (sides + 1) + "!" + face,
                        step -> exploding(step, sides + 1, face) + exploding(step, sides + 1, face));
        };
    }

    private static List<Integer> faces(Step<?> step, int count, int sides) {
        return List.fill(count, () -> step.die(sides)).sorted();
    }

    private static int exploding(Step<?> step, int sides, int depth) {
        int face = step.die(sides);
        return face == sides && depth > 0 ? face + exploding(step, sides, depth - 1) : face;
    }

    private static int sum(List<Integer> faces) {
        return faces.sum().intValue();
    }

    private static Arbitrary<Term> terms(int mostDice, int mostSides) {
        return Combinators.combine(
                        Arbitraries.of(KINDS.asJava()),
                        Arbitraries.of(List.rangeClosed(1, mostDice).asJava()),
                        Arbitraries.of(List.rangeClosed(1, mostSides).asJava()),
                        Arbitraries.integers().between(0, 59))
                .as(DiceExpressionProperties::term);
    }

    @Provide
    Arbitrary<Term> expressions() {
        return Arbitraries.oneOf(
                terms(5, 5),
                Combinators.combine(terms(3, 3), Arbitraries.of(1, -1), terms(2, 3))
                        .as((left, sign, right) -> new Term(
                                sign > 0 ? "sum" : "difference",
                                left.text + "-7" + (sign > 0 ? "+" : "-") + right.text,
                                step -> left.byHand.applyAsInt(step) - 7 + sign * right.byHand.applyAsInt(step))));
    }

    @Property(seed = "1", tries = 400, edgeCases = EdgeCasesMode.NONE)
    void countsAndRollsAsThrowingEachDieDoes(@ForAll("expressions") Term term, @ForAll long seed) {
        DiceExpression dice = DiceExpression.of(term.text);
        var counted = OneStep.chances(OneStep.<Integer, String>outcomes(term.byHand::applyAsInt, 100_000)
                .get());
        var walked = OneStep.<Integer, String>outcomes(step -> step.roll(dice), counted.size())
                .get();

        assertThat(dice.distribution().toJavaMap()).isEqualTo(counted.toJavaMap());
        assertThat(OneStep.chances(walked).toJavaMap()).isEqualTo(counted.toJavaMap());
        assertThat(dice.min()).isEqualTo(counted.keySet().min().get());
        assertThat(dice.max()).isEqualTo(counted.keySet().max().get());
        assertThat(dice.mean())
                .isEqualTo(counted.map(each -> each._2().times(Fraction.of(each._1(), 1)))
                        .reduce(Fraction::plus));
        var thrown = Step.run(Rng.seeded(seed), term.byHand::applyAsInt);
        assertThat(Rng.seeded(seed).roll(dice)).isEqualTo(new Draw<>(thrown.state(), thrown.rng()));
        assertThat(DiceExpression.of(dice.toString())).isEqualTo(dice);
        Statistics.collect(term.kind);
        Statistics.coverage(seen -> KINDS.appendAll(List.of("sum", "difference"))
                .forEach(kind -> seen.check(kind).count(n -> n >= 5)));
    }
}
