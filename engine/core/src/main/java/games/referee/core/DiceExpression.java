package games.referee.core;

import io.vavr.collection.SortedMap;
import io.vavr.control.Either;

/**
 * Dice as players write them, such as {@code 3d6+2}, {@code 4d6kh3} or {@code 1d8+2d6-1}. Roll them with {@link
 * Step#roll(DiceExpression)}. Like dice with a modifier are a {@link Dice}.
 *
 * <p>It is an immutable value. Its {@code toString} is one spelling for all the ways to write it, and reads back.
 */
public sealed interface DiceExpression permits Dice, DiceSum {
    /**
     * Reads an expression written in code, as {@link #parse} does.
     *
     * @throws InvalidValueException if the text is not dice
     */
    static DiceExpression of(String text) {
        return parse(text).getOrElseThrow(rejection -> new InvalidValueException("", rejection.message()));
    }

    /**
     * Reads sums and differences of whole numbers and these terms, in either case, with {@code W} or {@code T} for
     * {@code d}.
     *
     * <ul>
     *   <li>{@code 3d6}, {@code d20}, {@code d%} and {@code 4dF};
     *   <li>{@code 4d6kh3} and {@code 2d20kl1} keep the highest or lowest, and {@code dl} and {@code dh} drop them;
     *   <li>{@code 6d10>=7} counts the dice that show 7 or more, and so for {@code > <= < =};
     *   <li>{@code 3d6!2} throws a die again and adds it while it shows its highest face, at most twice more.
     * </ul>
     *
     * <p>A term has the limits of {@link Dice}. Anything more than plain dice may have 10 terms, 200 dice and a depth
     * of 20, and its highest total may be 5,000 above its lowest.
     */
    static Either<Rejection, DiceExpression> parse(String text) {
        return DiceParser.parse(text);
    }

    /** The lowest total. */
    int min();

    /** The highest total. */
    int max();

    /** The exact average total. */
    Fraction mean();

    /** The exact chance of each total that can come up. */
    SortedMap<Integer, Fraction> distribution();

    /**
     * The same dice with more added to the modifier.
     *
     * @throws InvalidValueException if that takes the modifier past {@value Dice#MAX_MODIFIER}, either way
     */
    DiceExpression plus(int bonus);

    /**
     * Plain dice to stand in for these, where only a {@link Dice} will do: the dice that count in the widest term,
     * with the modifier that brings the mean nearest. {@code 4d6kh3} gives {@code 3d6+2}, and a {@code Dice} itself.
     */
    Dice nearestDice();
}
