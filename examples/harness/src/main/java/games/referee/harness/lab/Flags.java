package games.referee.harness.lab;

import games.referee.harness.Failure;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.Set;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Checks of flags, and flags written back as a command that a shell can run. */
final class Flags {
    private Flags() {}

    static void requireRange(String flag, long value, long max) {
        if (value < 1 || value > max) {
            throw Failure.usage(flag + " must be from 1 to " + Numbers.count(max) + ", but is " + value + ".");
        }
    }

    /** The flags that were given, with their values, but for some. */
    static Seq<String> givenExcept(CommandSpec command, Set<String> leftOut) {
        return Vector.ofAll(command.commandLine().getParseResult().matchedOptions())
                .distinctBy(OptionSpec::longestName)
                .filter(option -> !leftOut.contains(option.longestName()))
                .flatMap(option -> option.arity().max() == 0
                        ? Vector.of(option.longestName())
                        : Vector.ofAll(option.originalStringValues())
                                .flatMap(value -> Vector.of(option.longestName(), value)));
    }

    static String commandLine(String command, String game, Seq<String> flags) {
        return flags.map(Flags::quoted).mkString("examples/run " + command + " " + quoted(game) + " ", " ", "");
    }

    private static String quoted(String word) {
        return word.matches("[\\w./=,:+@%-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
