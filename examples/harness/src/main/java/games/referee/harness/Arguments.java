package games.referee.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Recovers the arguments that the JVM garbles when the locale's encoding is ASCII. */
final class Arguments {
    private static final char UNREADABLE = '\ufffd';

    private Arguments() {}

    /** The arguments as UTF-8, where the system shows their bytes; otherwise as they are. */
    static String[] asTyped(String[] arguments) {
        if (Arrays.stream(arguments).allMatch(argument -> argument.indexOf(UNREADABLE) == -1)) {
            return arguments;
        }
        try {
            return recover(arguments, Files.readAllBytes(Path.of("/proc/self/cmdline")));
        } catch (IOException e) {
            return arguments;
        }
    }

    /** Takes the last words of a command line, each ended by a zero byte, if they are the same but for the damage. */
    static String[] recover(String[] arguments, byte[] commandLine) {
        String[] words = new String(commandLine, UTF_8).split("\0", -1);
        int end = words.length - 1;
        if (end < arguments.length) {
            return arguments;
        }
        String[] typed = Arrays.copyOfRange(words, end - arguments.length, end);
        return asciiOf(typed).equals(asciiOf(arguments)) ? typed : arguments;
    }

    private static String asciiOf(String[] words) {
        return String.join("\0", words).replaceAll("\\P{ASCII}", "");
    }
}
