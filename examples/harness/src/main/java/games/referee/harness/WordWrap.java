package games.referee.harness;

import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** Breaks a line between words, where a terminal would break it anywhere. */
public final class WordWrap {
    private static final int INDENT = 2;

    private WordWrap() {}

    /** The line as rows of at most {@code width}. A width too small to use, such as an unknown 0, leaves it whole. */
    public static Seq<String> rows(String line, int width) {
        int indent = indentOf(line, width);
        Vector<String> rows = Vector.empty();
        String rest = line;
        while (rest.length() > width && width > 2 * INDENT) {
            int space = rest.lastIndexOf(' ', width);
            int cut = space > indent ? space : width - (Character.isLowSurrogate(rest.charAt(width)) ? 1 : 0);
            rows = rows.append(rest.substring(0, cut));
            rest = " ".repeat(indent) + rest.substring(cut).stripLeading();
        }
        return rows.append(rest);
    }

    /** A row of a table, such as the help, goes on under its last column if that leaves room. */
    private static int indentOf(String line, int width) {
        int column = line.lastIndexOf("  ") + 2;
        return column > INDENT && column <= width * 2 / 3 ? column : INDENT;
    }
}
