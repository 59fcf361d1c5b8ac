package games.referee.tank.levels;

import games.referee.core.Text;
import games.referee.core.level.Findings;
import games.referee.core.level.Legend;
import games.referee.core.level.LevelText;
import games.referee.tank.config.Limits;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
import io.vavr.control.Option;

/** What each character of a level file's grid stands for, under a legend. */
final class Glyphs {
    private static final char UNKNOWN = '?';

    /** The last three are the names that a legend for a dungeon would use. */
    private static final SortedMap<String, Character> NAMES = TreeMap.of(
            "empty", Grid.EMPTY,
            "spawn", Grid.SPAWN,
            "destructible", Grid.DESTRUCTIBLE,
            "indestructible", Grid.INDESTRUCTIBLE,
            "water", Grid.WATER,
            "floor", Grid.EMPTY,
            "player", Grid.SPAWN,
            "wall", Grid.INDESTRUCTIBLE);

    private final Legend legend;

    Glyphs(Legend legend) {
        this.legend = legend;
    }

    /** A message for each name in the legend that this game lacks. */
    Seq<String> legendProblems() {
        return legend.meanings()
                .values()
                .filter(name -> !NAMES.containsKey(name))
                .map(name -> "The legend's name " + Text.quote(name) + " is not one of "
                        + NAMES.keySet().mkString(", ") + ".");
    }

    private char meaningOf(int codePoint) {
        Option<String> name = legend.meanings().get(codePoint);
        if (name.isDefined()) {
            return NAMES.getOrElse(name.get(), Grid.EMPTY);
        }
        return switch (codePoint) {
            case Grid.EMPTY, Grid.SPAWN, Grid.DESTRUCTIBLE, Grid.INDESTRUCTIBLE, Grid.WATER -> (char) codePoint;
            case 'o' -> Grid.DESTRUCTIBLE;
            case 'x' -> Grid.INDESTRUCTIBLE;
            case 's' -> Grid.WATER;
            default -> UNKNOWN;
        };
    }

    boolean isKnown(int codePoint) {
        return meaningOf(codePoint) != UNKNOWN;
    }

    /**
     * Whether a line above the grid is a title. Our glyphs are letters too, so "BOX" can be one, but a line that is mostly
     * glyphs and looks like the rows below it is a row with a slip in it.
     */
    boolean isTitle(LevelText.Line line, int gridWidth) {
        String text = LevelHeader.strip(line.text());
        int known = 0;
        for (int i = 0; i < text.length(); i++) {
            known += isKnown(text.charAt(i)) ? 1 : 0;
        }
        boolean looksLikeRow = 2 * known >= text.length() && (text.length() == gridWidth || text.contains(".."));
        return !looksLikeRow && line.readsAsTitle(unused -> false, this::isKnown);
    }

    /** A line as a row of standard glyphs, from one index to another. It stops one cell past the widest grid. */
    String row(LevelText.Line line, int from, int to, Findings findings) {
        StringBuilder row = new StringBuilder();
        int at = from;
        while (at < to && row.length() <= Limits.CELLS_A_SIDE) {
            int glyph = line.text().codePointAt(at);
            char meaning = meaningOf(glyph);
            if (meaning == UNKNOWN || glyph == '\t') {
                findings.unknownGlyph(line.number(), from + row.length() + 1, glyph, legend, NAMES.keySet());
            }
            row.append(meaning == UNKNOWN ? Grid.EMPTY : meaning);
            at += Character.charCount(glyph);
        }
        return row.toString();
    }
}
