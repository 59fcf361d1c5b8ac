package games.referee.core.level;

import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Knows the files that map editors and word processors save. Brackets are glyphs too, so no one mark is enough. */
final class OtherFormats {
    private OtherFormats() {}

    /** The name of the format that these lines are in, if it is one that is no grid. */
    static Option<String> nameOf(Seq<String> lines) {
        String text = lines.mkString("\n").trim();
        if (text.startsWith("<?xml") || (isBetween(text, "<", ">") && text.lastIndexOf("</") > text.indexOf(">"))) {
            return Option.some("XML, such as a Tiled map or a web page");
        }
        if (text.startsWith("{\\rtf")) {
            return Option.some("rich text");
        }
        if ((isBetween(text, "{", "}") && text.contains("\"") && text.contains(":"))
                || (isBetween(text, "[", "]")
                        && (text.contains("\",") || text.contains("],") || text.contains("\":")))) {
            return Option.some("JSON");
        }
        if (isBetween(text, "return {", "}")) {
            return Option.some("Lua");
        }
        return Option.when(text.contains(",") && lines.forAll(OtherFormats::isNumbers), "a table of numbers");
    }

    private static boolean isBetween(String text, String start, String end) {
        return text.startsWith(start) && text.endsWith(end);
    }

    private static boolean isNumbers(String line) {
        for (int i = 0; i < line.length(); i++) {
            if ("0123456789-, ".indexOf(line.charAt(i)) == -1) {
                return false;
            }
        }
        return line.contains(",") && !line.startsWith(",") && !line.contains(",,");
    }
}
