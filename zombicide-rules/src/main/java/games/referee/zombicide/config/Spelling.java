package games.referee.zombicide.config;

import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.ArrayList;

/** What the spellings of one name share. It follows {@link Unicode} and not the platform, so it is alike everywhere. */
public final class Spelling {
    private static final int DOT_ABOVE = 0x307;

    private Spelling() {}

    /** The name without its case, and otherwise as it was typed. */
    static String caseless(String name) {
        return text(codePoints(name).map(Unicode::lowerIn13));
    }

    /** The name without its case and all that does not show, with each letter taken apart and its marks in order. */
    public static String look(String name) {
        ArrayList<Integer> look = new ArrayList<>();
        int letter = ' ';
        for (int c : codePoints(name).filter(Unicode::shows).flatMap(Unicode::parts)) {
            int rank = Unicode.markRank(c);
            letter = rank == 0 ? c : letter;
            int at = look.size();
            while (rank > 0 && at > 0 && Unicode.markRank(look.get(at - 1)) > rank) {
                at--;
            }
            // An i has its dot already, and so the Turkish İ matches it.
            if (c != DOT_ABOVE || letter != 'i') {
                look.add(at, c);
            }
        }
        return Names.tidy(text(look));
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
