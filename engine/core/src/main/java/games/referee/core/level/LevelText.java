package games.referee.core.level;

import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;

/**
 * The lines of a level, the same however the file was saved. Line ends may be LF, CRLF or CR. A byte order mark, spaces
 * at the ends of lines and blank lines above and below are dropped, and no-break spaces become spaces. Tabs are kept, for
 * the game's reader to judge.
 */
public final class LevelText {
    /** The largest file that {@link #decode} reads, in bytes. */
    public static final int MAX_BYTES = 20_000_000;

    /** The most lines that {@link #decode} reads. */
    public static final int MAX_LINES = 100_000;

    /**
     * One line of a level.
     *
     * @param number its number in the file, from 1
     * @param text its text, with no spaces at the end unless it is from {@link LevelText#grid}
     */
    public record Line(int number, String text) {
        /**
         * Whether it reads as a title, were it above the map: it has no wall, and has a word of two or more letters that
         * is not made of the game's glyphs alone.
         */
        public boolean readsAsTitle(IntPredicate isWall, IntPredicate isGlyph) {
            boolean hasWord = false;
            int letters = 0;
            boolean foreign = false;
            for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
                int c = text.codePointAt(i);
                if (isWall.test(c)) {
                    return false;
                }
                letters = Character.isLetter(c) ? letters + 1 : 0;
                foreign = letters > 0 && (foreign || !isGlyph.test(c));
                hasWord |= letters >= 2 && foreign;
            }
            return hasWord;
        }
    }

    private final String source;
    private final Seq<Line> grid;
    private final Seq<Line> lines;

    private LevelText(String source, Seq<Line> saved) {
        this.source = source;
        this.grid = saved.dropWhile(LevelText::hasNoCells).dropRightWhile(LevelText::hasNoCells);
        this.lines = saved.dropWhile(LevelText::isBlank)
                .dropRightWhile(LevelText::isBlank)
                .map(LevelText::trimmed);
    }

    /**
     * Takes text as it is.
     *
     * @param source a name for it in messages, such as its file name; may be empty
     */
    public static LevelText of(String source, String text) {
        return new LevelText(source, split(text));
    }

    /** Decodes a file in UTF-8 with or without a byte order mark, UTF-16 with one, or Windows-1252. */
    public static Either<LevelProblem, LevelText> decode(String source, byte[] bytes) {
        Either<String, String> text = bytes.length > MAX_BYTES
                ? Either.left("The file is too large for a level: the limit is " + MAX_BYTES + " bytes.")
                : Decoding.decode(bytes).flatMap(LevelText::requirePlain);
        return text.bimap(why -> new LevelProblem(source, 1, 1, why), plain -> of(source, plain));
    }

    private static Either<String, String> requirePlain(String text) {
        if (text.indexOf(0) != -1) {
            return Either.left("The file is not plain text, or is UTF-16 with no byte order mark. Save it as UTF-8.");
        }
        int lineEnds = 0;
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) == '\n' || (text.charAt(i) == '\r' && !text.startsWith("\n", i + 1))) {
                lineEnds++;
            }
        }
        return lineEnds > MAX_LINES
                ? Either.left("The file is too long for a level: the limit is " + MAX_LINES + " lines.")
                : Either.right(text);
    }

    private static Seq<Line> split(String text) {
        List<Line> lines = new ArrayList<>();
        StringBuilder line = new StringBuilder();
        for (int i = text.startsWith("\ufeff") ? 1 : 0; i <= text.length(); i++) {
            char c = i == text.length() ? '\n' : text.charAt(i);
            if (c == '\n' || (c == '\r' && !text.startsWith("\n", i + 1))) {
                lines.add(new Line(lines.size() + 1, line.toString()));
                line.setLength(0);
            } else if (c != '\r') {
                line.append(c == 0xa0 || c == 0x202f ? ' ' : c);
            }
        }
        return Vector.ofAll(lines);
    }

    private static Line trimmed(Line line) {
        int end = line.text.length();
        while (end > 0 && line.text.charAt(end - 1) == ' ') {
            end--;
        }
        return new Line(line.number, line.text.substring(0, end));
    }

    static boolean isBlank(Line line) {
        return line.text.isBlank();
    }

    /** Only the lines of a grid end in spaces, and there a line of them is a row. */
    static boolean hasNoCells(Line line) {
        return isBlank(line) && !line.text.endsWith(" ");
    }

    /** Its name in messages; may be empty. */
    public String source() {
        return source;
    }

    /** The lines from the first that is not blank to the last. */
    public Seq<Line> lines() {
        return lines;
    }

    /**
     * The lines for when a space is a cell: spaces at the ends of lines are kept, and so are lines of spaces above and
     * below. Empty lines above and below are not rows. An editor may have trimmed some lines, so they can differ in length.
     */
    public Seq<Line> grid() {
        return grid;
    }

    /**
     * Gives the rows of the map below any titles, and notes a warning for each title. A line that touches the map is a
     * row, however it reads, if it is as wide as the map and has no capitalised word such as "Level", or if it repeats
     * one glyph of the row below.
     *
     * @param lines {@link #lines} or {@link #grid}, less any that the game reads in another way
     * @param readsAsTitle whether a line that is not blank could be a title; see {@link Line#readsAsTitle}
     */
    public static Seq<Line> skipTitles(Seq<Line> lines, Predicate<Line> readsAsTitle, Findings findings) {
        return Titles.skip(lines, readsAsTitle, findings);
    }

    /** The problem, if this is XML, JSON or another format that is no grid of glyphs. A reader asks this first. */
    public Option<LevelProblem> notAGrid() {
        return OtherFormats.nameOf(lines.map(Line::text))
                .map(format -> problem(
                        lines.head().number(),
                        1,
                        "The file is not a text grid: it looks like " + format + ". A level is plain text, with a line"
                                + " for each row of the map and one character for each cell."));
    }

    /** A problem at a place in this text. Lines and columns count from 1. */
    public LevelProblem problem(int line, int column, String message) {
        return new LevelProblem(source, line, column, message);
    }

    @Override
    public String toString() {
        return lines.map(Line::text).mkString("\n");
    }
}
