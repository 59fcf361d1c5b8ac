package games.referee.harness.lab;

import games.referee.core.Text;
import games.referee.harness.Io;
import games.referee.harness.Style;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.ArrayList;
import java.util.List;

/** Indented columns of text. Each letter of the layout is a column: {@code l}eft, {@code r}ight or a {@code b}ar. */
final class TextTable {
    private static final String EIGHTHS = " ▏▎▍▌▋▊▉";

    private final String layout;
    private final List<Seq<String>> rows = new ArrayList<>();
    private boolean hasHeader;

    TextTable(String layout) {
        this.layout = layout;
    }

    /** A bar to an eighth of a character. Anything above zero shows. */
    static String bar(double share, int width) {
        int eighths = share <= 0 ? 0 : (int) Math.max(1, Math.round(Math.min(1, share) * width * 8));
        String bar = "█".repeat(eighths / 8) + (eighths % 8 == 0 ? "" : EIGHTHS.charAt(eighths % 8));
        return bar + " ".repeat(width - bar.length());
    }

    TextTable header(String... cells) {
        return header(Vector.of(cells));
    }

    TextTable header(Seq<String> cells) {
        hasHeader = true;
        return row(cells);
    }

    TextTable row(String... cells) {
        return row(Vector.of(cells));
    }

    TextTable row(Seq<String> cells) {
        rows.add(cells.map(Text::printable));
        return this;
    }

    void print(Io io) {
        int[] widths = new int[layout.length()];
        rows.forEach(row -> row.forEachWithIndex((cell, i) -> widths[i] = Math.max(widths[i], cell.length())));
        for (int number = 0; number < rows.size(); number++) {
            boolean isHeader = hasHeader && number == 0;
            StringBuilder line = new StringBuilder();
            rows.get(number).forEachWithIndex((cell, i) -> {
                String gap = " ".repeat(widths[i] - cell.length());
                String padded = layout.charAt(i) == 'r' ? gap + cell : cell + gap;
                line.append(widths[i] == 0 ? "" : "  ")
                        .append(layout.charAt(i) == 'b' && !isHeader ? Style.CYAN.on(io, padded) : padded);
            });
            String text = line.toString().stripTrailing();
            io.out(isHeader ? Style.FAINT.on(io, text) : text);
        }
    }

    /** Prints the table after a blank line and a title. */
    void print(Io io, String title) {
        io.out("\n" + Style.BOLD.on(io, Text.printable(title)));
        print(io);
    }
}
