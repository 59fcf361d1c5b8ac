package games.referee.browser;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;

/** {@code examples/run serve} in a JVM of its own. It is named by a property, as only {@code -Pserver} builds it. */
final class TableServer {
    final String url;
    private final Path folder;
    private Process process;

    TableServer(Path folder) throws IOException {
        this.folder = folder;
        process = start(0);
        url = process.inputReader(UTF_8).readLine();
    }

    private Process start(int port) throws IOException {
        return new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-Dreferee.page=" + System.getProperty("referee.page"),
                        "-cp",
                        System.getProperty("java.class.path"),
                        System.getProperty("referee.server"),
                        "--port=" + port)
                .directory(folder.toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
    }

    void kill() {
        process.destroyForcibly().onExit().join();
    }

    void startAgain() throws IOException {
        process = start(URI.create(url).getPort());
        process.inputReader(UTF_8).readLine();
    }
}
