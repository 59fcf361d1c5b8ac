package games.referee.harness.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import games.referee.core.Command;
import games.referee.harness.Failure;
import games.referee.harness.UserFiles;
import io.vavr.control.Option;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;

/** Reads lines ended by LF, CRLF or CR. It keeps just enough of an overlong one for the console to refuse it. */
final class Lines {
    private final Reader in;
    private final char[] buffer = new char[8_192];
    private int at;
    private int end;

    Lines(InputStream in) {
        this.in = new InputStreamReader(in, UTF_8);
    }

    /** The next line that is not empty; none at the end of the input. */
    Option<String> next() {
        StringBuilder line = new StringBuilder();
        while (at < end || refill()) {
            char c = buffer[at++];
            if (c == '\n' || c == '\r') {
                if (!line.isEmpty()) {
                    break;
                }
            } else if (line.length() <= Command.MAX_LENGTH) {
                line.append(c);
            } else if (c != ' ') {
                // What is kept must be blank only if the whole line is.
                line.setCharAt(Command.MAX_LENGTH, c);
            }
        }
        return Option.when(!line.isEmpty(), line.toString());
    }

    private boolean refill() {
        try {
            at = 0;
            end = end == -1 ? -1 : in.read(buffer);
            return end > 0;
        } catch (IOException e) {
            throw Failure.problem("Cannot read the input: " + UserFiles.cause(e) + ".");
        }
    }
}
