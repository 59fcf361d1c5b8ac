package games.referee.browser;

import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** Writes the words of a command line so that names reach the harness as they were typed. */
final class ShellWords {
    private ShellWords() {}

    /** One word for a POSIX shell. */
    static String word(String text) {
        boolean isPlain = List.ofAll(text.toCharArray())
                .forAll(c -> c < 128 && (Character.isLetterOrDigit(c) || "-_=,./".indexOf(c) != -1));
        return isPlain ? text : "'" + text.replace("'", "'\\''") + "'";
    }

    /** A list for {@code --set}, which reads a value that starts with a bracket as JSON. */
    static String setting(Seq<String> names) {
        boolean looksLikeJson = names.head().startsWith("[") || names.head().startsWith("{");
        return looksLikeJson ? names.map(JsonObject::quoted).mkString("[", ",", "]") : names.mkString(",");
    }
}
