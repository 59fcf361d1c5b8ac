package games.referee.tank.levels;

import games.referee.core.Text;
import games.referee.core.level.Findings;
import games.referee.core.level.Legend;
import games.referee.core.level.LevelText;
import games.referee.tank.config.Limits;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** What each character of a level file's grid stands for, under a legend. */
final class Glyphs {
    private static final char UNKNOWN = '?';

    private final Legend legend;
    private final Cells cells;

    Glyphs(Legend legend, Cells cells) {
        this.legend = legend;
        this.cells = cells;
    }

    /** A message for each name in the legend that this game lacks. */
    Seq<String> legendProblems() {
        return legend.meanings()
                .values()
                .filter(name -> !cells.glyphs().containsKey(name))
                .map(name -> "The legend's name " + Text.quote(name) + " is not one of "
                        + cells.glyphs().keySet().mkString(", ") + ".");
    }

    private char meaningOf(int codePoint) {
        Option<String> name = legend.meanings().get(codePoint);
        if (name.isDefined()) {
            return cells.glyphs().getOrElse(name.get(), Grid.EMPTY);
        }
        int capital = "oxs".indexOf(codePoint) != -1 ? codePoint - 'a' + 'A' : codePoint;
        return capital <= 'Z' && cells.has((char) capital) ? (char) capital : UNKNOWN;
    }

    /** Whether it counts against a line being a title. The rarer letters are too common in words for that. */
    private boolean isUsual(int codePoint) {
        return legend.meanings().containsKey(codePoint) || ".%OXSoxs".indexOf(codePoint) != -1;
    }

    boolean isKnown(int codePoint) {
        return meaningOf(codePoint) != UNKNOWN;
    }

    /**
     * Whether a line above the grid is a title. Our glyphs are letters too, so "BOX" can be one, but a line that is mostly
     * glyphs and looks like the rows below it is a row with a slip in it.
     */
    boolean isTitle(LevelText.Line line, int gridWidth) {
        String text = line.text().strip();
        int usual = 0;
        boolean allKnown = true;
        for (int i = 0; i < text.length(); i++) {
            usual += isUsual(text.charAt(i)) ? 1 : 0;
            allKnown &= isKnown(text.charAt(i));
        }
        boolean looksLikeRow =
                (allKnown || 2 * usual >= text.length()) && (text.length() == gridWidth || text.contains(".."));
        return !looksLikeRow && line.readsAsTitle(unused -> false, this::isUsual);
    }

    /** A line as a row of standard glyphs, from one index to another. It stops one cell past the widest grid. */
    String row(LevelText.Line line, int from, int to, Findings findings) {
        StringBuilder row = new StringBuilder();
        int at = from;
        while (at < to && row.length() <= Limits.CELLS_A_SIDE) {
            int glyph = line.text().codePointAt(at);
            char meaning = meaningOf(glyph);
            if (meaning == UNKNOWN || glyph == '\t') {
                findings.unknownGlyph(
                        line.number(),
                        from + row.length() + 1,
                        glyph,
                        legend,
                        cells.glyphs().keySet());
            }
            row.append(meaning == UNKNOWN ? Grid.EMPTY : meaning);
            at += Character.charCount(glyph);
        }
        return row.toString();
    }
}
