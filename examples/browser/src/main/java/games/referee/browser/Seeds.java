package games.referee.browser;

import io.vavr.collection.List;
import io.vavr.control.Option;
import java.math.BigInteger;

/** Reads a seed. */
final class Seeds {
    private static final int LONGEST = 40;

    private Seeds() {}

    /** It goes by way of a BigInteger, so that overflow is found whatever the platform's {@code parseLong} does. */
    static Option<Long> parse(String text) {
        boolean isNegative = text.startsWith("-");
        String digits = isNegative || text.startsWith("+") ? text.substring(1) : text;
        if (digits.isEmpty()
                || digits.length() > LONGEST
                || !List.ofAll(digits.toCharArray()).forAll(c -> c >= '0' && c <= '9')) {
            return Option.none();
        }
        BigInteger number = isNegative ? new BigInteger(digits).negate() : new BigInteger(digits);
        return number.bitLength() < Long.SIZE ? Option.some(number.longValue()) : Option.none();
    }
}
