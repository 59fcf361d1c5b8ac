package games.referee.core;

import io.vavr.control.Option;
import java.util.Locale;

/** Names and users' text in messages, the same in every locale. */
public final class Text {
    private static final int LONGEST_QUOTE = 60;

    private Text() {}

    /**
     * The kebab-case name of an enum constant or of a value's class, as in JSON and commands: {@code FIRST_AID} gives
     * {@code first-aid}, and a {@code ShotHit} gives {@code shot-hit}.
     */
    public static String nameOf(Object value) {
        return kebab(
                value instanceof Enum<?> constant
                        ? constant.name()
                        : value.getClass().getSimpleName());
    }

    /** A Java name in kebab-case. */
    public static String kebab(String name) {
        StringBuilder words = new StringBuilder();
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            if (i > 0 && Character.isUpperCase(c) && Character.isLowerCase(name.charAt(i - 1))) {
                words.append('-');
            }
            words.append(c == '_' ? '-' : Character.toLowerCase(c));
        }
        return words.toString();
    }

    /** Someone's text for a message: in quotes, {@linkplain #printable printable}, and cut short if it is long. */
    public static String quote(String text) {
        boolean isLong = text.codePointCount(0, text.length()) > LONGEST_QUOTE;
        String shown = isLong ? text.substring(0, text.offsetByCodePoints(0, LONGEST_QUOTE)) + "..." : text;
        return "'" + printable(shown) + "'";
    }

    /** The text with each character that could steer a terminal, line ends too, written out as {@code <U+001B>}. */
    public static String printable(String text) {
        StringBuilder safe = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (steersDisplay(c)) {
                String hex = Integer.toHexString(0x10000 | c).substring(1).toUpperCase(Locale.ROOT);
                safe.append("<U+").append(hex).append('>');
            } else {
                safe.append(c);
            }
        }
        return safe.toString();
    }

    /** Control characters, the Unicode line breaks, and the overrides of writing direction. */
    private static boolean steersDisplay(char c) {
        return Character.isISOControl(c) || (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
    }

    /** A sentence to add to a message, such as {@code " Did you mean 'attack'?"}; empty if no candidate is near. */
    public static String didYouMean(String word, Iterable<String> candidates) {
        return nearest(word.toLowerCase(Locale.ROOT), candidates)
                .map(near -> " Did you mean " + quote(near) + "?")
                .getOrElse("");
    }

    private static Option<String> nearest(String word, Iterable<String> candidates) {
        Option<String> best = Option.none();
        int allowed = word.length() <= 4 ? 1 : 2;
        for (String candidate : candidates) {
            String lower = candidate.toLowerCase(Locale.ROOT);
            boolean isPrefix = word.length() >= 3 && lower.startsWith(word);
            if (isPrefix || Math.abs(lower.length() - word.length()) <= allowed) {
                int distance = isPrefix ? Math.min(1, lower.length() - word.length()) : editDistance(word, lower);
                if (distance <= allowed) {
                    best = Option.some(candidate);
                    allowed = distance - 1;
                }
            }
        }
        return best;
    }

    /** Edits to turn one word into the other, where swapping two neighbours is one edit. */
    private static int editDistance(String a, String b) {
        int[][] edits = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    edits[i][j] = i + j;
                    continue;
                }
                int replace = edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                edits[i][j] = Math.min(replace, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
                }
            }
        }
        return edits[a.length()][b.length()];
    }
}
