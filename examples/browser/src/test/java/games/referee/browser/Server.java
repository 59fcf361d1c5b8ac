package games.referee.browser;

import static java.nio.charset.StandardCharsets.UTF_8;

import games.referee.harness.Harness;
import games.referee.harness.Io;
import java.io.IOException;
import java.io.InputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.io.UncheckedIOException;
import java.util.Scanner;

/** Runs the harness's {@code browser} command in the background. */
final class Server {
    private Server() {}

    /** Gives the URL that it prints. */
    static String start() {
        try {
            var printed = new PipedInputStream();
            var out = new PipedOutputStream(printed);
            // Errors go the same way, so that a failure shows as a bad URL and not as a hang.
            Thread server = new Thread(() -> Harness.run(Io.of(InputStream.nullInputStream(), out, out), "browser"));
            server.setDaemon(true);
            server.start();
            return new Scanner(printed, UTF_8).nextLine();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
