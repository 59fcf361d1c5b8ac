package games.referee.zombicide.config;

import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** What the spellings of one name share. It follows {@link Unicode}, so it is alike everywhere. */
public final class Spelling {
    private static final int FIRST_ACCENT = 0x300;
    private static final int LAST_ACCENT = 0x36f;
    private static final int DOT_ABOVE = 0x307;
    /** A mark, whose upper case is a letter that looks nothing like it. */
    private static final int IOTA_BELOW = 0x345;

    private Spelling() {}

    /** The name without its case, and otherwise as it was typed. */
    static String caseless(String name) {
        return text(codePoints(name).map(Unicode::lowerIn13));
    }

    /** The name without its case and all that does not show, with each letter taken apart and its marks in order. */
    public static String look(String name) {
        StringBuilder look = new StringBuilder();
        int letter = ' ';
        for (int part : codePoints(Unicode.decomposed(codePoints(name).filter(Unicode::shows)))) {
            int c = part == IOTA_BELOW ? part : Unicode.lowerIn13(part);
            letter = c >= FIRST_ACCENT && c <= LAST_ACCENT ? letter : c;
            // An i has its dot already, and so the Turkish İ matches it.
            if (c != DOT_ABOVE || letter != 'i') {
                look.appendCodePoint(c);
            }
        }
        return Names.tidy(look.toString());
    }

    static Seq<Integer> codePoints(String text) {
        List<Integer> reversed = List.empty();
        for (int at = 0; at < text.length(); at += Character.charCount(reversed.head())) {
            reversed = reversed.prepend(text.codePointAt(at));
        }
        return reversed.reverse();
    }

    private static String text(Iterable<Integer> codePoints) {
        StringBuilder text = new StringBuilder();
        codePoints.forEach(text::appendCodePoint);
        return text.toString();
    }
}
