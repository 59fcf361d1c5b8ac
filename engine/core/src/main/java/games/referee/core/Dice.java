package games.referee.core;

import io.vavr.collection.SortedMap;
import io.vavr.control.Either;

/**
 * Some like dice and a modifier, such as {@code 3d6+2}. Roll them with {@link Step#roll(Dice)}. For {@code 4d6kh3} and
 * the like, see {@link DiceExpression}.
 *
 * @param count how many dice, from 1 to 100
 * @param sides the sides of each, from 1 to 1,000
 * @param modifier what is added to their sum, within ±1,000,000
 */
public record Dice(int count, int sides, int modifier) implements DiceExpression {
    /** The most dice in one roll. */
    public static final int MAX_COUNT = 100;

    /** The most sides of a die. */
    public static final int MAX_SIDES = 1_000;

    /** The largest modifier, either way. */
    public static final int MAX_MODIFIER = 1_000_000;

    /**
     * Checks the limits.
     *
     * @throws InvalidValueException if a number is outside them
     */
    public Dice {
        Require.range("count", count, 1, MAX_COUNT);
        Require.range("sides", sides, 1, MAX_SIDES);
        Require.range("modifier", modifier, -MAX_MODIFIER, MAX_MODIFIER);
    }

    /**
     * Reads dice written in code, as {@link #parse} does.
     *
     * @throws InvalidValueException if the text is not dice
     */
    public static Dice of(String text) {
        return parse(text).getOrElseThrow(rejection -> new InvalidValueException("", rejection.message()));
    }

    /**
     * Reads dice such as {@code d6}, {@code 2W6}, {@code 3d6 + 10}, {@code 1d4-1} or {@code 1d20+-5}: whatever {@link
     * DiceExpression#parse} reads that comes to like dice and a modifier.
     */
    public static Either<Rejection, Dice> parse(String text) {
        return DiceExpression.parse(text)
                .flatMap(read -> read instanceof Dice plain
                        ? Either.right(plain)
                        : Either.left(Command.badArgument(Text.quote(text)
                                + " is not plain dice, such as 2d6 or 3d6+2, which are all that a Dice holds."
                                + " A DiceExpression in its place would take it.")));
    }

    /** The lowest total. */
    @Override
    public int min() {
        return count + modifier;
    }

    /** The highest total. */
    @Override
    public int max() {
        return count * sides + modifier;
    }

    /** The exact average total. */
    @Override
    public Fraction mean() {
        return Fraction.of(min() + max(), 2);
    }

    /**
     * The same dice with more added to the modifier.
     *
     * @throws InvalidValueException if that takes the modifier past its limit
     */
    @Override
    public Dice plus(int bonus) {
        return new Dice(count, sides, modifier + Require.range("bonus", bonus, -2 * MAX_MODIFIER, 2 * MAX_MODIFIER));
    }

    /** The exact chance of each total. */
    @Override
    public SortedMap<Integer, Fraction> distribution() {
        return ways().chances();
    }

    /** These dice themselves. */
    @Override
    public Dice nearestDice() {
        return this;
    }

    Ways ways() {
        return Ways.ofDice(count, sides).shifted(modifier);
    }

    /** The dice as {@code 3d6+2}, {@code 2d6+0} or {@code 1d4-1}. */
    @Override
    public String toString() {
        return count + "d" + sides + (modifier < 0 ? "" : "+") + modifier;
    }
}
