package games.referee.core.level;

import games.referee.core.Text;
import games.referee.core.level.LevelText.Line;
import io.vavr.collection.Seq;
import java.util.function.Predicate;

/** Tells the titles at the top of a level from rows of glyphs that the game does not know. */
final class Titles {
    private Titles() {}

    static Seq<Line> skip(Seq<Line> all, Predicate<Line> readsAsTitle, Findings findings) {
        Seq<Line> lines = all.toVector();
        int top = lines.prefixLength(line -> LevelText.isBlank(line) || readsAsTitle.test(line));
        int mapWidth = lines.drop(top).map(Titles::width).max().getOrElse(0);
        while (top > 0 && top < lines.size() && isRow(lines.get(top - 1), lines.get(top), mapWidth)) {
            top--;
        }
        Seq<Line> heading = lines.take(top).dropRightWhile(LevelText::isBlank);
        for (Line title : heading.filter(line -> !LevelText.isBlank(line))) {
            findings.warning(
                    title.number(),
                    1,
                    "Skipped the title " + Text.quote(title.text().trim()) + ".");
        }
        return lines.drop(heading.size()).dropWhile(LevelText::hasNoCells);
    }

    private static boolean isRow(Line line, Line below, int mapWidth) {
        if (below.number() != line.number() + 1) {
            return false;
        }
        boolean fits = width(line) == mapWidth || width(line) == width(below);
        return LevelText.isBlank(line)
                ? width(line) == mapWidth
                : (fits && !hasCapitalisedWord(line.text()))
                        || isTopWall(line.text().trim(), below);
    }

    /** "Level 1" stays a title above a map that happens to be seven wide. */
    private static boolean hasCapitalisedWord(String text) {
        for (int i = 2; i < text.length(); i++) {
            if (Character.isUpperCase(text.charAt(i - 2))
                    && Character.isLowerCase(text.charAt(i - 1))
                    && Character.isLowerCase(text.charAt(i))) {
                return true;
            }
        }
        return false;
    }

    /** {@code XXX} above {@code X @ X} is no word, but a wall in a glyph that the legend lacks. */
    private static boolean isTopWall(String marks, Line below) {
        String glyph = marks.isEmpty() ? "" : new String(Character.toChars(marks.codePointAt(0)));
        return marks.replace(glyph, "").trim().isEmpty() && below.text().contains(glyph);
    }

    private static int width(Line line) {
        return line.text().codePointCount(0, line.text().length());
    }
}
