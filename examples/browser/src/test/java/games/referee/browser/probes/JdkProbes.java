package games.referee.browser.probes;

import io.vavr.collection.List;
import java.util.Locale;

/** Makes each call on text that the libraries make to the JDK. */
public final class JdkProbes {
    private JdkProbes() {}

    static void strings(Transcript out) {
        for (String first : Transcript.AWKWARD) {
            for (String template : List.of("^", "^A b^", ",a,,^", "^12^", "\u0391^")) {
                out.askSpoiled(first + template, JdkProbes::aboutString);
            }
        }
    }

    private static Object aboutString(String text) {
        int count = text.codePointCount(0, text.length());
        return List.of(
                text.isBlank(),
                text.isEmpty(),
                text.strip(),
                text.stripLeading(),
                text.stripTrailing(),
                text.trim(),
                text.toLowerCase(Locale.ROOT),
                text.toUpperCase(Locale.ROOT),
                List.of(text.split(",", -1)),
                List.of(text.split(" ", -1)),
                List.of(text.split("\n", -1)),
                List.of(text.split("\\s")),
                text.matches("[\\w-]+"),
                text.replace("", "|"),
                text.replace("a,", ""),
                text.replace(' ', '-'),
                String.join("|", List.of(text, text.repeat(2))),
                List.of(
                        text.indexOf(0x1f600),
                        text.indexOf(',', 1),
                        text.indexOf(""),
                        text.indexOf("a", 1),
                        text.lastIndexOf(' '),
                        text.lastIndexOf("")),
                List.of(
                        text.startsWith(" "),
                        text.startsWith("\n", 1),
                        text.endsWith(" "),
                        text.contains("\t"),
                        text.equals(" ")),
                List.range(0, count).map(i -> text.codePointAt(text.offsetByCodePoints(0, i))),
                text.substring(text.length() / 2) + text.substring(0, text.length() / 2),
                new String(text.toCharArray()).hashCode(),
                Integer.signum(text.compareTo("\ue000")),
                text.isEmpty()
                        ? ""
                        : String.valueOf(text.charAt(0)) + String.valueOf((Object) count) + String.valueOf(count));
    }

    static void numbers(Transcript out) {
        for (String number : List.of(
                "^",
                "^0^7^",
                "-^2147483648",
                "214748364^7",
                "2147483648",
                "^4294967297",
                "-922337203685477580^8",
                "^9223372036854775807",
                "^9223372036854775808",
                "^1e3",
                "^0x1f")) {
            out.askSpoiled("^" + number, Integer::parseInt);
            out.askSpoiled("^" + number, Long::parseLong);
            out.askSpoiled("^" + number, text -> Integer.toHexString(Integer.parseInt(text, 16)));
        }
    }

    /** A line for each code point of the two planes that hold letters with a case. */
    static void characters(Transcript out) {
        for (int c = 0; c < 0x20000; c++) {
            out.ask(Integer.toHexString(c), hex -> aboutCharacter(Integer.parseInt(hex, 16)));
        }
    }

    private static String aboutCharacter(int codePoint) {
        String about = Character.getType(codePoint) + " " + Character.charCount(codePoint) + " "
                + new String(Character.toChars(codePoint))
                + bits(
                        Character.isLetter(codePoint),
                        Character.isSpaceChar(codePoint),
                        Character.isISOControl(codePoint),
                        Character.isWhitespace(codePoint))
                + Character.toLowerCase(Character.toUpperCase(codePoint));
        char c = (char) codePoint;
        return c != codePoint
                ? about
                : about + " " + Character.getType(c) + Character.toLowerCase(c)
                        + bits(
                                Character.isUpperCase(c),
                                Character.isLowerCase(c),
                                Character.isLetter(c),
                                Character.isDigit(c),
                                Character.isLetterOrDigit(c),
                                Character.isWhitespace(c),
                                Character.isISOControl(c),
                                Character.isSurrogate(c),
                                Character.toLowerCase(Character.toUpperCase(c)) == c);
    }

    private static String bits(boolean... answers) {
        StringBuilder bits = new StringBuilder(" ");
        for (boolean answer : answers) {
            bits.append(answer ? 'y' : 'n');
        }
        return bits + " ";
    }
}
