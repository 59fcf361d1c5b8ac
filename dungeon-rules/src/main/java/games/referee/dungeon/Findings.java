package games.referee.dungeon;

import games.referee.core.Text;
import games.referee.core.grid.Position;
import games.referee.core.level.LevelProblem;
import games.referee.core.level.LevelText;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
import io.vavr.collection.Vector;
import java.util.Locale;

/** A level's problems and warnings. One that repeats is told once, at its first place, with a count. */
final class Findings {
    /** Past this many different unknown glyphs the file is no level at all, and naming more helps nobody. */
    private static final int MOST_GLYPHS_NAMED = 50;

    private static final int OTHER_GLYPHS = -1;

    private static final class Finding {
        private final int line;
        private final int column;
        private final String message;
        private final boolean isWarning;
        private int count = 1;

        Finding(int line, int column, String message, boolean isWarning) {
            this.line = line;
            this.column = column;
            this.message = message;
            this.isWarning = isWarning;
        }
    }

    private final LevelText text;
    private final boolean isFile;
    private SortedMap<String, Finding> byMessage = TreeMap.empty();
    private SortedMap<Integer, Finding> byGlyph = TreeMap.empty();

    Findings(LevelText text, boolean isFile) {
        this.text = text;
        this.isFile = isFile;
    }

    void problem(int line, int column, String message) {
        if (byMessage.get(message).peek(known -> known.count++).isEmpty()) {
            byMessage = byMessage.put(message, new Finding(line, column, message, false));
        }
    }

    void unknownGlyph(int codePoint, int line, int column, boolean isIgnored) {
        if (codePoint == '\t') {
            problem(line, column, "A tab is here, and editors disagree on its width: use spaces.");
            return;
        }
        int key = byGlyph.size() < MOST_GLYPHS_NAMED || byGlyph.containsKey(codePoint) ? codePoint : OTHER_GLYPHS;
        if (byGlyph.get(key).peek(known -> known.count++).isEmpty()) {
            byGlyph = byGlyph.put(key, new Finding(line, column, describe(key, isIgnored), isIgnored));
        }
    }

    private String describe(int codePoint, boolean isIgnored) {
        if (codePoint == OTHER_GLYPHS) {
            return "Still more unknown glyphs begin here.";
        }
        String glyph = new String(Character.toChars(codePoint));
        String hex = Integer.toHexString(codePoint).toUpperCase(Locale.ROOT);
        String code = " (U+" + "0".repeat(Math.max(0, 4 - hex.length())) + hex + ")";
        String named = "Unknown glyph " + Text.quote(glyph) + (codePoint < 128 ? "" : code);
        if (!isFile) {
            return named + ". Use one of the game's, or add a kind of enemy that has it to the config.";
        }
        return isIgnored
                ? named + " is read as floor."
                : named + ". Give it a meaning in a legend, as in " + Text.printable(glyph)
                        + "=wall, or ignore unknown glyphs to read it as floor.";
    }

    Seq<LevelProblem> problems() {
        return told(false);
    }

    Seq<LevelProblem> warnings() {
        return told(true);
    }

    private Seq<LevelProblem> told(boolean warnings) {
        return Vector.ofAll(byMessage.values())
                .appendAll(byGlyph.values())
                .filter(each -> each.isWarning == warnings)
                .sortBy(each -> new Position(each.column, each.line))
                .map(each -> text.problem(each.line, each.column, each.message + repeats(each.count - 1)));
    }

    private static String repeats(int more) {
        return more == 0 ? "" : " The same goes for " + more + (more == 1 ? " more place." : " more places.");
    }
}
