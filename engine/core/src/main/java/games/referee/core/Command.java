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

    private static final int MOST_WORDS_IN_A_VERB = 4;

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

    /**
     * As {@link #parse(String)}, taking spaces for the hyphens of a verb where only one of the usages can be meant, so
     * that {@code end round} is {@code end-round}.
     */
    public static Either<Rejection, Command> parse(String line, Seq<Usage> usages) {
        return parse(line).map(command -> command.withVerbJoined(usages));
    }

    private Command withVerbJoined(Seq<Usage> usages) {
        Seq<Command> readings = Vector.empty();
        String words = verb;
        for (int used = 0; used <= Math.min(arguments.size(), MOST_WORDS_IN_A_VERB); used++) {
            Command reading = new Command(words, arguments.drop(used));
            if (usages.exists(reading::couldFollow)) {
                readings = readings.append(reading);
            }
            words += "-" + keyword(used);
        }
        return readings.size() == 1 ? readings.head() : this;
    }

    /** Whether the verb is the usage's, and the next word is not ruled out by it. */
    private boolean couldFollow(Usage usage) {
        if (!usage.verb().equals(verb)) {
            return false;
        }
        String[] words = usage.syntax().split(" ", -1);
        if (words.length == 1 || arguments.isEmpty()) {
            return arguments.isEmpty();
        }
        boolean isOpen = !words[1].equals(words[1].toLowerCase(Locale.ROOT)) || words[1].startsWith("[");
        return isOpen || ("|" + words[1] + "|").contains("|" + keyword(0) + "|");
    }

    /** The command as a line that {@link #parse(String)} reads back. */
    String line() {
        return arguments.map(Command::word).prepend(verb).mkString(" ");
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
