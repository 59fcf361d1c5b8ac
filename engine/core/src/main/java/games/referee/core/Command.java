package games.referee.core;

import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * A typed line, split into words, for writing a {@link Notation}.
 *
 * @param verb the first word, in lower case
 * @param arguments the other words, with their case kept and their quotes removed
 */
public record Command(String verb, Seq<String> arguments) {
    /** The longest line that is read as a command. */
    public static final int MAX_LENGTH = 4_096;

    /** The code of the rejection for a first word that the notation lacks. */
    public static final String UNKNOWN = "unknown-command";

    /** Splits a line at spaces. A word in double quotes may hold spaces. A blank or overlong line is rejected. */
    public static Either<Rejection, Command> parse(String line) {
        if (line.length() > MAX_LENGTH) {
            return Either.left(Rejection.of(
                    "line-too-long", "That line is too long: the limit is " + MAX_LENGTH + " characters."));
        }
        List<String> words = new ArrayList<>();
        int at = 0;
        while (at < line.length()) {
            int end = at + 1;
            if (line.charAt(at) == '"') {
                end = line.indexOf('"', end) + 1;
                if (end == 0) {
                    return Either.left(badArgument("The quote at column " + (at + 1) + " is never closed."));
                }
                words.add(line.substring(at + 1, end - 1));
            } else if (!isSpace(line.charAt(at))) {
                while (end < line.length() && !isSpace(line.charAt(end))) {
                    end++;
                }
                words.add(line.substring(at, end));
            }
            at = end;
        }
        if (words.isEmpty()) {
            return Either.left(Rejection.of(UNKNOWN, "The line is blank."));
        }
        return Either.right(new Command(
                words.get(0).toLowerCase(Locale.ROOT), Vector.ofAll(words).tail()));
    }

    /** Writes a name as one word, in quotes if it has a space. */
    public static String word(String name) {
        for (int i = 0; i < name.length(); i++) {
            if (isSpace(name.charAt(i))) {
                return '"' + name + '"';
            }
        }
        return name.isEmpty() ? "\"\"" : name;
    }

    /** The rejection, with code {@code bad-argument}, for a known command whose other words are wrong. */
    public static Rejection badArgument(String message) {
        return Rejection.of("bad-argument", message);
    }

    /** The argument at the index, in lower case; empty if there is none. */
    public String keyword(int index) {
        return index < arguments.size() ? arguments.get(index).toLowerCase(Locale.ROOT) : "";
    }

    /**
     * The rejection for a command that fits none of the usages. If its verb is known, it shows how to use that verb;
     * otherwise it names the verb and offers the nearest.
     */
    public Rejection mismatch(Seq<Usage> usages) {
        Seq<Usage> forVerb = usages.filter(usage -> usage.verb().equals(verb));
        if (!forVerb.isEmpty()) {
            return badArgument(forVerb.map(Usage::syntax).mkString("Write it as: ", ", or ", "."));
        }
        String hint = Text.didYouMean(verb, usages.map(Usage::verb));
        return Rejection.of(UNKNOWN, "Unknown command " + Text.quote(verb) + "." + hint);
    }

    /** Pasted text brings no-break spaces, and piped text a byte order mark. */
    static boolean isSpace(char c) {
        return Character.isWhitespace(c) || c == 0xa0 || c == 0xfeff;
    }
}
