package games.referee.harness.lab;

import games.referee.core.Text;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.Locale;

/** A piece of a page. Text gets in only through {@link #text} and {@link #of}, which escape it. */
final class Html {
    private final String markup;

    private Html(String markup) {
        this.markup = markup;
    }

    static Html text(String text) {
        return new Html(Text.printable(text)
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;"));
    }

    /** Fills each {@code {}} of a constant template with a piece, a sequence of pieces, or text. */
    static Html of(String template, Object... parts) {
        String[] between = template.split("\\{}", -1);
        if (between.length != parts.length + 1) {
            throw new IllegalArgumentException(parts.length + " parts do not fit " + template);
        }
        StringBuilder markup = new StringBuilder(between[0]);
        for (int i = 0; i < parts.length; i++) {
            markup.append(markupOf(parts[i])).append(between[i + 1]);
        }
        return new Html(markup.toString());
    }

    /** A table in which the first cell of each row is its heading. */
    static Html table(Seq<String> header, Seq<Seq<Html>> rows) {
        return of(
                "<div class=scroll><table><thead><tr>{}</thead><tbody>\n{}</tbody></table></div>\n",
                header.map(cell -> of("<th scope=col>{}", cell)),
                rows.map(row -> of("<tr>{}\n", row)));
    }

    static Seq<Html> row(String heading, Object... cells) {
        return Vector.of(cells).map(Html::cell).prepend(of("<th scope=row>{}", heading));
    }

    static Html cell(Object content) {
        return of("<td>{}", content);
    }

    /** A share as a CSS length. */
    static String length(double share) {
        return String.format(Locale.ROOT, "%.2f%%", 100 * share);
    }

    private static String markupOf(Object part) {
        if (part instanceof Seq<?> parts) {
            return parts.map(Html::markupOf).mkString();
        }
        return (part instanceof Html html ? html : text(part.toString())).markup;
    }

    @Override
    public String toString() {
        return markup;
    }
}
