package games.referee.server.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import games.referee.server.Serve;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A server in a JVM of its own, on a free port, with no limit on the rate of requests. */
public final class ServerProcess implements AutoCloseable {
    private final Process process;
    private final Client client;

    /** Returns when it is answering. */
    public ServerProcess(String database, String... jvmOptions) throws IOException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of(jvmOptions));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Serve.class.getName()));
        command.addAll(List.of("--port", "0", "--db", database, "--rate", "100000000", "--tables", "100000000"));
        process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String url = process.inputReader(UTF_8).readLine();
        if (url == null) {
            throw new IOException("The server did not start.");
        }
        client = new Client(URI.create(url));
    }

    /** A client of this server. */
    public Client client() {
        return client;
    }

    /** As {@code kill -9}. */
    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
