package games.referee.harness.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import games.referee.harness.play.Ending;
import io.vavr.control.Option;
import java.io.IOError;
import java.io.IOException;
import java.util.logging.LogManager;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jline.terminal.Terminal.Signal;
import org.jline.terminal.TerminalBuilder;

/** Opens the user's terminal. */
public final class Terminals {
    private static final int EXIT_ON_INTERRUPT = 130;

    private Terminals() {}

    /** The terminal, which the ending puts back as it was; none if JLine cannot drive it. */
    public static Option<Terminal> open(Ending ending) {
        // JLine logs what it recovers from, with stack traces.
        LogManager.getLogManager().reset();
        // Its signal threads fail when the window has been closed, which is nothing to report.
        Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> {});
        Terminal terminal;
        try {
            terminal = TerminalBuilder.builder()
                    .system(true)
                    .dumb(false)
                    .ffm(false)
                    .graphemeCluster(false)
                    .encoding(UTF_8)
                    .stdinEncoding(UTF_8)
                    .stdoutEncoding(UTF_8)
                    .build();
        } catch (IOException | IllegalStateException e) {
            return Option.none();
        }
        // JLine leaves this to the system, which would end the process with nothing saved or restored.
        terminal.handle(Signal.INT, signal -> System.exit(EXIT_ON_INTERRUPT));
        // Ctrl-\ would have the JVM print its threads all over the game.
        Attributes attributes = terminal.getAttributes();
        attributes.setControlChar(Attributes.ControlChar.VQUIT, 0);
        terminal.setAttributes(attributes);
        ending.add(() -> close(terminal));
        return Option.some(terminal);
    }

    private static void close(Terminal terminal) {
        try {
            terminal.close();
        } catch (IOException | IOError | IllegalStateException e) {
            // The window is gone, or JLine has closed the terminal itself on a signal.
        }
    }
}
