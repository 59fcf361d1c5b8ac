package games.referee.harness.browser;

import games.referee.harness.Failure;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Unmatched;

/** Lists {@code serve} among the commands. The server is a jar of its own, which {@code examples/run} starts instead. */
@Command(name = "serve", description = "Serve the playground with tables, to play together by link.")
public final class ServeCommand implements Runnable {
    @Unmatched
    List<String> forTheServer = new ArrayList<>();

    @Override
    public void run() {
        throw Failure.usage("The server is not in this jar. Start it with examples/run serve, or see docs/server.md.");
    }
}
