package games.referee.core;

import io.vavr.collection.List;
import io.vavr.collection.SortedMap;
import java.math.BigInteger;
import java.util.function.IntUnaryOperator;

/** Any expression that is not plain {@link Dice}: terms, which are thrown from left to right, and a modifier. */
record DiceSum(List<DiceTerm> terms, int modifier) implements DiceExpression {
    DiceSum {
        Require.range("modifier", modifier, -Dice.MAX_MODIFIER, Dice.MAX_MODIFIER);
    }

    /** Plain dice always come out as a {@link Dice}, so that equal text gives equal values. */
    static DiceExpression of(List<DiceTerm> terms, int modifier) {
        return terms.size() == 1 && terms.head() instanceof DiceTerm.Plain plain
                ? new Dice(plain.count(), plain.sides(), modifier)
                : new DiceSum(terms, modifier);
    }

    @Override
    public int min() {
        return terms.foldLeft(modifier, (total, term) -> total + term.min());
    }

    @Override
    public int max() {
        return terms.foldLeft(modifier, (total, term) -> total + term.max());
    }

    @Override
    public Fraction mean() {
        return terms.foldLeft(Fraction.of(modifier, 1), (total, term) -> total.plus(term.mean()));
    }

    @Override
    public SortedMap<Integer, Fraction> distribution() {
        return ways().shifted(modifier).chances();
    }

    @Override
    public DiceExpression plus(int bonus) {
        return new DiceSum(
                terms, modifier + Require.range("bonus", bonus, -2 * Dice.MAX_MODIFIER, 2 * Dice.MAX_MODIFIER));
    }

    @Override
    public Dice nearestDice() {
        Dice shape = terms.maxBy(DiceTerm::span).map(DiceTerm::likeDice).getOrElse(new Dice(1, 1, 0));
        Fraction gap = mean().minus(shape.mean()).plus(Fraction.of(1, 2));
        BigInteger floor =
                gap.numerator().subtract(gap.numerator().mod(gap.denominator())).divide(gap.denominator());
        return shape.plus(Math.max(-Dice.MAX_MODIFIER, Math.min(Dice.MAX_MODIFIER, floor.intValue())));
    }

    /** Throws the dice, given a way to throw one with so many sides. */
    int roll(IntUnaryOperator die) {
        int total = modifier;
        for (List<DiceTerm> rest = terms; !rest.isEmpty(); rest = rest.tail()) {
            total += rest.head().roll(die);
        }
        return total;
    }

    /** Makes the whole roll one choice. The modifier is left out of its key, so a bonus costs no more counting. */
    int roll(BranchWalk walk) {
        return terms.isEmpty() ? modifier : modifier + walk.among(terms, () -> ways().options());
    }

    private Ways ways() {
        return terms.foldLeft(Ways.only(0), (sum, term) -> sum.plus(term.ways()));
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (DiceTerm term : terms) {
            text.append(text.length() == 0 || term instanceof DiceTerm.Minus ? "" : "+")
                    .append(term);
        }
        if (modifier != 0 || terms.isEmpty()) {
            text.append(modifier < 0 || terms.isEmpty() ? "" : "+").append(modifier);
        }
        return text.toString();
    }
}
