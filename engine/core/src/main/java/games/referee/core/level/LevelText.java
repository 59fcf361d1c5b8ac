package games.referee.core.level;

import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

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
     * @param text its text, with no spaces at the end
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
    private final Seq<Line> lines;

    private LevelText(String source, Seq<Line> lines) {
        this.source = source;
        this.lines = lines;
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
                while (line.length() > 0 && line.charAt(line.length() - 1) == ' ') {
                    line.setLength(line.length() - 1);
                }
                lines.add(new Line(lines.size() + 1, line.toString()));
                line.setLength(0);
            } else if (c != '\r') {
                line.append(c == 0xa0 || c == 0x202f ? ' ' : c);
            }
        }
        return Vector.ofAll(lines).dropWhile(each -> each.text.isBlank()).dropRightWhile(each -> each.text.isBlank());
    }

    /** Its name in messages; may be empty. */
    public String source() {
        return source;
    }

    /** The lines from the first that is not blank to the last. */
    public Seq<Line> lines() {
        return lines;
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
