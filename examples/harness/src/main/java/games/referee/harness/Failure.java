package games.referee.harness;

import games.referee.core.InvalidValueException;
import games.referee.core.ModException;
import games.referee.core.ScriptedDiceException;
import games.referee.core.Text;
import games.referee.json.JsonException;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.Objects;
import java.util.ServiceConfigurationError;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Ends a command, with a plain message on standard error and an exit code. */
public final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int LONGEST_DETAIL = 300;
    private static final int MOST_CAUSES = 20;
    private static final Seq<String> LIBRARIES = List.of(
            "java.",
            "jdk.",
            "sun.",
            "io.vavr.",
            "games.referee.core.",
            "games.referee.json.",
            "games.referee.testkit.");

    private final int exitCode;

    private Failure(int exitCode, String message) {
        super(message, null, false, false);
        this.exitCode = exitCode;
    }

    /** A problem with a file or a game: exit code 1. An empty message is for a problem that was already shown. */
    public static Failure problem(String message) {
        return new Failure(1, message);
    }

    /** Wrong usage: exit code 2. */
    public static Failure usage(String message) {
        return new Failure(2, message);
    }

    /** Whoever was reading the output has all they want. */
    static Failure closedPipe() {
        return new Failure(0, "");
    }

    /** Puts anything that was thrown into words, so that nobody sees a stack trace. */
    public static Failure of(Throwable thrown) {
        if (thrown instanceof Failure failure) {
            return failure;
        }
        for (Throwable fault : causes(thrown).find(ModException.class::isInstance)) {
            Option<String> place = Option.of(fault.getCause()).flatMap(Failure::place);
            return problem(
                    detail(fault) + place.map(line -> " See " + line + ".").getOrElse(""));
        }
        if (thrown instanceof ExceptionInInitializerError && thrown.getCause() != null) {
            return of(thrown.getCause());
        }
        if (thrown instanceof ScriptedDiceException) {
            return problem("--dice: " + thrown.getMessage());
        }
        if (thrown instanceof OutOfMemoryError) {
            return problem("Out of memory. Give Java more, as in JAVA_OPTS=-Xmx4g, or ask for less.");
        }
        if (thrown instanceof InvalidValueException) {
            return problem("The game refused a value: " + detail(thrown));
        }
        if (thrown instanceof JsonException unwritable) {
            return problem(
                    "Cannot write this game as JSON: " + unwritable.problem().message());
        }
        Throwable cause = thrown.getCause();
        if (thrown instanceof ServiceConfigurationError) {
            String why = cause == null ? "" : " (" + detail(cause) + ")";
            return problem("A rule set on the class path cannot be loaded: " + detail(thrown) + why);
        }
        String name = thrown.getClass().getSimpleName();
        String what = thrown.getMessage() == null ? name : detail(thrown) + " (" + name + ")";
        return problem(
                "Stopped by a bug" + place(thrown).map(line -> " in " + line).getOrElse("") + ": " + what);
    }

    private static String detail(Throwable thrown) {
        String message = String.valueOf(thrown.getMessage());
        return Text.printable(
                message.length() > LONGEST_DETAIL ? message.substring(0, LONGEST_DETAIL) + "..." : message);
    }

    /** The innermost line outside the libraries, which is what the author of a rule set needs. */
    static Option<String> place(Throwable thrown) {
        return List.of(causes(thrown).last().getStackTrace())
                .find(frame -> frame.getFileName() != null && !LIBRARIES.exists(frame.getClassName()::startsWith))
                .map(frame -> Text.printable(frame.getFileName()) + ", line " + frame.getLineNumber());
    }

    /** What was thrown, and then each cause. Threads and class loading wrap what a rule set throws. */
    private static Seq<Throwable> causes(Throwable thrown) {
        return List.ofAll(
                Stream.iterate(thrown, Objects::nonNull, Throwable::getCause).limit(MOST_CAUSES));
    }

    /** Text of several lines, made safe for a terminal. A tab is one space, as javac counts it under a line. */
    static String printableLines(String text) {
        return text.lines().map(line -> Text.printable(line.replace('\t', ' '))).collect(Collectors.joining("\n"));
    }

    /** Shows the message, if there is one, and gives the exit code. */
    public int report(Io io) {
        String message = getMessage();
        if (message != null && !message.isEmpty()) {
            io.note(message);
        }
        return exitCode;
    }
}
