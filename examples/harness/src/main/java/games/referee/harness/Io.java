package games.referee.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The standard streams, in UTF-8 and with LF line ends whatever the platform. Nothing waits in a buffer. */
public final class Io {
    private final InputStream in;
    private final OutputStream out;
    private final PrintStream err;
    private final boolean isTerminal;

    private Io(InputStream in, OutputStream out, OutputStream err, boolean isTerminal) {
        this.in = in;
        this.out = out;
        this.err = new PrintStream(err, true, UTF_8);
        this.isTerminal = isTerminal;
    }

    /** Streams that are not a terminal. */
    public static Io of(InputStream in, OutputStream out, OutputStream err) {
        return new Io(in, out, err, false);
    }

    /** The process's own streams. {@code System.out} would hide a failed write. */
    static Io system() {
        var out = new FileOutputStream(FileDescriptor.out);
        return new Io(System.in, out, new FileOutputStream(FileDescriptor.err), isTerminal(System.console()));
    }

    /** Standard input. */
    public InputStream in() {
        return in;
    }

    /** Writes text and a line end to standard output. If nobody reads it any more, the command ends quietly. */
    public void out(String text) {
        write(text + "\n");
    }

    /** As {@link #out}, with no line end. */
    public void write(String text) {
        try {
            out.write(text.getBytes(UTF_8));
            out.flush();
        } catch (IOException e) {
            throw isClosedPipe(e)
                    ? Failure.closedPipe()
                    : Failure.problem("Cannot write the output: " + e.getMessage() + ".");
        }
    }

    /** Writes text and a line end to standard error. */
    public void note(String text) {
        status(text + "\n");
    }

    /** Writes text to standard error as it is, as for a progress bar. */
    public void status(String text) {
        err.print(text);
        err.flush();
    }

    /** Whether both input and output are a terminal that can move its cursor. */
    public boolean isTerminal() {
        return isTerminal;
    }

    /** Whether output may be coloured: it goes to a terminal, and {@code NO_COLOR} is not set. */
    public boolean hasColour() {
        return isTerminal && System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
    }

    private static boolean isTerminal(@Nullable Console console) {
        if (console == null || "dumb".equals(System.getenv("TERM"))) {
            return false;
        }
        try {
            // Some JDKs after 21 have a console even when redirected, and this method to tell.
            return (Boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException e) {
            return true;
        }
    }

    /** Java tells a closed pipe only by the system's message, which is translated, so we break a pipe to compare. */
    private static boolean isClosedPipe(IOException failure) {
        if (String.valueOf(failure.getMessage()).contains("pipe")) {
            return true;
        }
        try {
            Pipe pipe = Pipe.open();
            pipe.source().close();
            try (Pipe.SinkChannel sink = pipe.sink()) {
                sink.write(ByteBuffer.allocate(1));
            }
            return false;
        } catch (IOException broken) {
            return Objects.equals(broken.getMessage(), failure.getMessage());
        }
    }
}
