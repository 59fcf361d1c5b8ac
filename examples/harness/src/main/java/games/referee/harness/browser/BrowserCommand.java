package games.referee.harness.browser;

import games.referee.harness.Failure;
import games.referee.harness.Harness;
import java.util.concurrent.CountDownLatch;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

/** {@code browser [--port N]}. It runs until it is stopped. */
@Command(name = "browser", description = "Serve the playground, where the same rules run as JavaScript.")
public final class BrowserCommand implements Runnable {
    private static final int HIGHEST_PORT = 65_535;

    @ParentCommand
    private Harness harness;

    @Option(names = "--port", paramLabel = "N", description = "The port on 127.0.0.1. Without it, a free one is used.")
    private int port;

    @Override
    public void run() {
        if (port < 0 || port > HIGHEST_PORT) {
            throw Failure.usage("--port: " + port + " is not a port from 0 to " + HIGHEST_PORT + ".");
        }
        try (PageServer server = PageServer.start(PageFiles.find(), port)) {
            harness.io().out(server.url());
            harness.io().note("Open that address in a browser. Ctrl-C stops the server.");
            new CountDownLatch(1).await();
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }
}
