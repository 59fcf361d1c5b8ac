package games.referee.core.level;

import games.referee.core.Text;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Gathers one level's problems and warnings while a {@link LevelReader} reads it. One that repeats is told once, at its
 * first place, with a count. A file that is no level at all could have millions, so past 50 different unknown glyphs, or
 * 100 other problems or warnings, the rest are only counted. Lines and columns count from 1. It is mutable.
 */
public final class Findings {
    private final LevelText text;
    private final Tally<String> problems = new Tally<>(100, "Still more problems begin here.");
    private final Tally<String> warnings = new Tally<>(100, "Still more warnings begin here.");
    private final Tally<Integer> refusedGlyphs = new Tally<>(50, "Still more unknown glyphs begin here.");
    private final Tally<Integer> ignoredGlyphs = new Tally<>(50, "Still more unknown glyphs begin here.");

    /** Begins with nothing found in this text. */
    public Findings(LevelText text) {
        this.text = text;
    }

    /** Notes something that keeps the level from being played. */
    public void problem(int line, int column, String message) {
        problems.add(message, line, column, () -> message);
    }

    /** Notes something that was skipped or looks unintended. */
    public void warning(int line, int column, String message) {
        warnings.add(message, line, column, () -> message);
    }

    /**
     * Notes a file's glyph that neither the game nor the legend knows: a warning if the legend ignores such glyphs, and
     * otherwise a problem. A tab is always a problem.
     *
     * @param names the meanings that a legend can give in this game, which the first problem lists
     */
    public void unknownGlyph(int line, int column, int codePoint, Legend legend, Iterable<String> names) {
        if (legend.ignoresUnknown() && codePoint != '\t') {
            ignoredGlyphs.add(codePoint, line, column, () -> named(codePoint) + " is read as floor.");
        } else {
            refuse(line, column, codePoint, () -> legendAdvice(codePoint, names));
        }
    }

    /** Notes an unknown glyph as a problem where no legend applies, as in rows written in code, with the way out. */
    public void unknownGlyph(int line, int column, int codePoint, String advice) {
        refuse(line, column, codePoint, () -> advice);
    }

    private void refuse(int line, int column, int codePoint, Supplier<String> advice) {
        if (codePoint == '\t') {
            problem(line, column, "A tab is here, and editors disagree on its width: write a glyph for each cell.");
        } else {
            refusedGlyphs.add(codePoint, line, column, () -> named(codePoint) + ". " + advice.get());
        }
    }

    private String legendAdvice(int codePoint, Iterable<String> names) {
        String entry = Text.printable(new String(Character.toChars(codePoint))) + "=NAME";
        return "Give it a meaning in a legend, as in '" + entry + "', or ignore unknown glyphs to read it as floor."
                + (refusedGlyphs.found.isEmpty() ? " The names are " + String.join(", ", names) + "." : "");
    }

    private static String named(int codePoint) {
        String hex = Integer.toHexString(codePoint).toUpperCase(Locale.ROOT);
        String code = " (U+" + "0".repeat(Math.max(0, 4 - hex.length())) + hex + ")";
        return "Unknown glyph " + Text.quote(new String(Character.toChars(codePoint))) + (codePoint < 128 ? "" : code);
    }

    /** The problems so far, in reading order. */
    public Seq<LevelProblem> problems() {
        return inReadingOrder(problems, refusedGlyphs);
    }

    /** The warnings so far, in reading order. */
    public Seq<LevelProblem> warnings() {
        return inReadingOrder(warnings, ignoredGlyphs);
    }

    private Seq<LevelProblem> inReadingOrder(Tally<String> messages, Tally<Integer> glyphs) {
        return Vector.ofAll(messages.found)
                .appendAll(glyphs.found)
                .sorted((a, b) -> a.line == b.line ? a.column - b.column : a.line - b.line)
                .map(each -> text.problem(each.line, each.column, each.message + each.repeats()));
    }

    private static final class Finding {
        private final int line;
        private final int column;
        private final String message;
        private int more;

        Finding(int line, int column, String message) {
            this.line = line;
            this.column = column;
            this.message = message;
        }

        String repeats() {
            return more == 0 ? "" : " The same goes for " + more + (more == 1 ? " more place." : " more places.");
        }
    }

    /** One finding for each key up to a limit, and then one for all the rest. */
    private static final class Tally<K> {
        private final Map<K, Finding> byKey = new HashMap<>();
        private final List<Finding> found = new ArrayList<>();
        private final int limit;
        private final String theRest;

        Tally(int limit, String theRest) {
            this.limit = limit;
            this.theRest = theRest;
        }

        void add(K key, int line, int column, Supplier<String> message) {
            Finding known = byKey.get(key);
            if (known != null) {
                known.more++;
            } else if (found.size() < limit) {
                Finding first = new Finding(line, column, message.get());
                byKey.put(key, first);
                found.add(first);
            } else if (found.size() == limit) {
                found.add(new Finding(line, column, theRest));
            } else {
                found.get(limit).more++;
            }
        }
    }
}
