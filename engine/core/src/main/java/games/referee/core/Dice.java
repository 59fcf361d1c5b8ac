package games.referee.core;

import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
import io.vavr.control.Either;
import java.math.BigInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Some like dice and a modifier, such as {@code 3d6+2}. Roll them with {@link Step#roll}.
 *
 * @param count how many dice, from 1 to 100
 * @param sides the sides of each, from 1 to 1,000
 * @param modifier what is added to their sum, within ±1,000,000
 */
public record Dice(int count, int sides, int modifier) {
    /** The most dice in one roll. */
    public static final int MAX_COUNT = 100;

    /** The most sides of a die. */
    public static final int MAX_SIDES = 1_000;

    /** The largest modifier, either way. */
    public static final int MAX_MODIFIER = 1_000_000;

    private static final Pattern NOTATION =
            Pattern.compile("([0-9]{0,9})[dD]([0-9]{1,9})(?: *(\\+ *-|\\+|-) *([0-9]{1,9}))?");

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

    /** Reads dice such as {@code d6}, {@code 2D6}, {@code 3d6 + 10}, {@code 1d4-1} or {@code 1d20+-5}. */
    public static Either<Rejection, Dice> parse(String text) {
        Matcher parts = NOTATION.matcher(text.strip());
        if (!parts.matches()) {
            return notDice(text, "write them as in 2d6 or 3d6+2");
        }
        int count = parts.group(1).isEmpty() ? 1 : Integer.parseInt(parts.group(1));
        int size = parts.group(4) == null ? 0 : Integer.parseInt(parts.group(4));
        int modifier = "+".equals(parts.group(3)) ? size : -size;
        try {
            return Either.right(new Dice(count, Integer.parseInt(parts.group(2)), modifier));
        } catch (InvalidValueException e) {
            return notDice(text, "the " + e.path() + " " + e.reason());
        }
    }

    private static Either<Rejection, Dice> notDice(String text, String why) {
        return Either.left(Command.badArgument(Text.quote(text) + " is not dice: " + why + "."));
    }

    /** The lowest total. */
    public int min() {
        return count + modifier;
    }

    /** The highest total. */
    public int max() {
        return count * sides + modifier;
    }

    /** The exact average total. */
    public Fraction mean() {
        return Fraction.of(min() + max(), 2);
    }

    /**
     * The same dice with more added to the modifier.
     *
     * @throws InvalidValueException if that takes the modifier past its limit
     */
    public Dice plus(int bonus) {
        return new Dice(count, sides, modifier + Require.range("bonus", bonus, -2 * MAX_MODIFIER, 2 * MAX_MODIFIER));
    }

    /** The exact chance of each total. */
    public SortedMap<Integer, Fraction> distribution() {
        BigInteger[] ways = ways();
        BigInteger all = allWays();
        SortedMap<Integer, Fraction> chances = TreeMap.empty();
        for (int i = 0; i < ways.length; i++) {
            chances = chances.put(min() + i, Fraction.of(ways[i], all));
        }
        return chances;
    }

    BigInteger allWays() {
        return BigInteger.valueOf(sides).pow(count);
    }

    /** The number of ways to throw each total, from the lowest. Each die is added with a sliding sum. */
    BigInteger[] ways() {
        BigInteger[] ways = {BigInteger.ONE};
        for (int die = 0; die < count; die++) {
            BigInteger[] next = new BigInteger[ways.length + sides - 1];
            BigInteger window = BigInteger.ZERO;
            for (int i = 0; i < next.length; i++) {
                if (i < ways.length) {
                    window = window.add(ways[i]);
                }
                if (i >= sides) {
                    window = window.subtract(ways[i - sides]);
                }
                next[i] = window;
            }
            ways = next;
        }
        return ways;
    }

    /** The dice as {@code 3d6+2}, {@code 2d6+0} or {@code 1d4-1}. */
    @Override
    public String toString() {
        return count + "d" + sides + (modifier < 0 ? "" : "+") + modifier;
    }
}
