package games.referee.core.level;

import games.referee.core.Command;
import games.referee.core.Rejection;
import games.referee.core.Text;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
import io.vavr.control.Either;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What a level file's own glyphs mean. People give glyphs clashing meanings, so a reader never guesses. */
public final class Legend {
    /** The game's own glyphs and no others. */
    public static final Legend STANDARD = new Legend(TreeMap.empty(), false);

    private final SortedMap<Integer, String> meanings;
    private final boolean ignoresUnknown;

    private Legend(SortedMap<Integer, String> meanings, boolean ignoresUnknown) {
        this.meanings = meanings;
        this.ignoresUnknown = ignoresUnknown;
    }

    /** Reads entries such as {@code G=down,&=player,|=wall}. Any one character can be a glyph, a comma too. */
    public static Either<Rejection, Legend> parse(String text) {
        Legend legend = STANDARD;
        int at = 0;
        while (at < text.length()) {
            if (text.charAt(at) == ' ' && !text.startsWith("=", at + 1)) {
                at++;
                continue;
            }
            int glyph = text.codePointAt(at);
            int equalsSign = at + Character.charCount(glyph);
            int comma = text.indexOf(',', equalsSign);
            int end = comma == -1 ? text.length() : comma;
            String name = text.startsWith("=", equalsSign)
                    ? text.substring(equalsSign + 1, end).trim()
                    : "";
            if (name.isEmpty()) {
                return refuse(text.substring(at, end), "is not one glyph, '=' and a name, as in G=down");
            }
            if (legend.meanings.containsKey(glyph)) {
                return refuse(text.substring(at, end), "gives its glyph a second meaning");
            }
            legend = legend.with(glyph, name);
            at = end + 1;
        }
        return Either.right(legend);
    }

    private static Either<Rejection, Legend> refuse(String entry, String why) {
        return Either.left(Command.badArgument("The legend entry " + Text.quote(entry) + " " + why + "."));
    }

    /** This legend, with a meaning for one more glyph, given as a character or a code point. */
    public Legend with(int glyph, String name) {
        return new Legend(meanings.put(glyph, name.toLowerCase(Locale.ROOT)), ignoresUnknown);
    }

    /** This legend, reading every unknown glyph as empty floor. */
    public Legend ignoringUnknown() {
        return new Legend(meanings, true);
    }

    /** The name, in lower case, for each glyph's code point. The game's reader says whether it knows the name. */
    public SortedMap<Integer, String> meanings() {
        return meanings;
    }

    /** Whether unknown glyphs are read as empty floor. */
    public boolean ignoresUnknown() {
        return ignoresUnknown;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Legend that && meanings.equals(that.meanings) && ignoresUnknown == that.ignoresUnknown;
    }

    @Override
    public int hashCode() {
        return 31 * meanings.hashCode() + Boolean.hashCode(ignoresUnknown);
    }

    @Override
    public String toString() {
        return meanings.iterator()
                        .map(entry -> new String(Character.toChars(entry._1())) + "=" + entry._2())
                        .mkString(",")
                + (ignoresUnknown ? " (ignoring unknown glyphs)" : "");
    }
}
