package games.referee.core.level;

import games.referee.core.Command;
import games.referee.core.Rejection;
import games.referee.core.Text;
import games.referee.core.grid.Position;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a level file's own glyphs mean. People give glyphs clashing meanings, so a reader never guesses. */
public final class Legend {
    /** The game's own glyphs and no others. */
    public static final Legend STANDARD = new Legend(TreeMap.empty(), false, Option.none());

    private final SortedMap<Integer, String> meanings;
    private final boolean ignoresUnknown;
    private final Option<Position> spawn;

    private Legend(SortedMap<Integer, String> meanings, boolean ignoresUnknown, Option<Position> spawn) {
        this.spawn = spawn;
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
        return new Legend(meanings.put(glyph, name.toLowerCase(Locale.ROOT)), ignoresUnknown, spawn);
    }

    /** This legend, reading every unknown glyph as empty floor. */
    public Legend ignoringUnknown() {
        return new Legend(meanings, true, spawn);
    }

    /**
     * This legend, with where the player starts in each file that does not show it. A file's own start is kept.
     *
     * @param column the cell's column in the map, from 0; the game's reader says whether a player can stand there
     * @param row its row, from 0
     */
    public Legend withSpawn(int column, int row) {
        return new Legend(meanings, ignoresUnknown, Option.some(new Position(column, row)));
    }

    /** The column and row where the player starts in a file that does not show it. */
    public Option<Position> spawn() {
        return spawn;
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
        return other instanceof Legend that
                && meanings.equals(that.meanings)
                && ignoresUnknown == that.ignoresUnknown
                && spawn.equals(that.spawn);
    }

    @Override
    public int hashCode() {
        return Objects.hash(meanings, ignoresUnknown, spawn);
    }

    @Override
    public String toString() {
        return meanings.iterator()
                        .map(entry -> new String(Character.toChars(entry._1())) + "=" + entry._2())
                        .mkString(",")
                + (ignoresUnknown ? " (ignoring unknown glyphs)" : "")
                + spawn.map(cell -> " (spawning at " + cell.x() + "," + cell.y() + ")")
                        .getOrElse("");
    }
}
