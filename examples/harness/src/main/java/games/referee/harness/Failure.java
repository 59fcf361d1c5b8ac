package games.referee.harness;

import games.referee.core.InvalidValueException;
import games.referee.core.ScriptedDiceException;
import games.referee.core.Text;
import games.referee.json.JsonException;
import java.util.Arrays;
import java.util.ServiceConfigurationError;
import java.util.stream.Stream;

/** Ends a command, with a plain message on standard error and an exit code. */
public final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int LONGEST_DETAIL = 300;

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
        return problem("Stopped by a bug" + place(thrown) + ": " + what);
    }

    private static String detail(Throwable thrown) {
        String message = String.valueOf(thrown.getMessage());
        return Text.printable(
                message.length() > LONGEST_DETAIL ? message.substring(0, LONGEST_DETAIL) + "..." : message);
    }

    /** The innermost line outside the libraries, which is what the author of a rule set needs. */
    private static String place(Throwable thrown) {
        return Arrays.stream(thrown.getStackTrace())
                .filter(frame -> Stream.of("java.", "jdk.", "sun.", "io.vavr.", "games.referee.core.")
                        .noneMatch(frame.getClassName()::startsWith))
                .filter(frame -> frame.getFileName() != null)
                .findFirst()
                .map(frame -> " in " + frame.getFileName() + ", line " + frame.getLineNumber())
                .orElse("");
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
