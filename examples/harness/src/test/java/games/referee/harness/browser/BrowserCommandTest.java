package games.referee.harness.browser;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.harness.Run;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BrowserCommandTest {
    private Path page;

    @BeforeEach
    void buildAPage(@TempDir Path folder) throws IOException {
        page = Files.createDirectory(folder.resolve("page"));
        Files.writeString(page.resolve("index.html"), "<p>Åsa");
        Files.writeString(page.resolve("referee.js"), "1");
        Files.writeString(page.resolve("notes.txt"), "not of the page");
        Files.writeString(folder.resolve("outside.js"), "not of the page");
        System.setProperty(PageFiles.PROPERTY, page.toString());
    }

    @AfterEach
    void forgetIt() {
        System.clearProperty(PageFiles.PROPERTY);
    }

    private static HttpURLConnection request(String method, String url) throws IOException {
        var connection = (HttpURLConnection) URI.create(url).toURL().openConnection(Proxy.NO_PROXY);
        connection.setRequestMethod(method);
        return connection;
    }

    @Test
    void servesOnlyThePagesFilesOnTheLoopbackAddress() throws IOException {
        try (PageServer server = PageServer.start(PageFiles.find(), 0)) {
            assertThat(server.url()).matches("http://127\\.0\\.0\\.1:\\d+/");
            assertThat(request("GET", server.url()).getInputStream().readAllBytes())
                    .isEqualTo(Files.readAllBytes(page.resolve("index.html")));
            assertThat(request("HEAD", server.url() + "referee.js?x").getContentType())
                    .startsWith("text/javascript");
            assertThat(request("DELETE", server.url()).getResponseCode()).isEqualTo(405);
            for (String path : new String[] {"notes.txt", "../outside.js", "%2e%2e/outside.js"}) {
                assertThat(request("GET", server.url() + path).getResponseCode())
                        .as(path)
                        .isEqualTo(404);
            }
        }
    }

    @Test
    void aPortThatIsTakenOrOutOfRangeGetsAMessage() {
        try (PageServer server = PageServer.start(PageFiles.find(), 0)) {
            int port = URI.create(server.url()).getPort();
            Run taken = Run.of("browser", "--port", port);
            assertThat(taken.exitCode()).isEqualTo(1);
            assertThat(taken.err()).startsWith("Cannot listen on port " + port);
        }
        assertThat(Run.of("browser", "--port", 65_536))
                .isEqualTo(new Run(2, "", "--port: 65536 is not a port from 0 to 65535.\n"));
    }

    @Test
    void theHarnessJarSaysHowToStartTheServer() {
        Run run = Run.of("serve", "--port", 0);
        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains("examples/run serve");
    }

    @Test
    void aPageThatIsNotBuiltGetsAMessage() throws IOException {
        Files.delete(page.resolve("referee.js"));
        Run run = Run.of("browser");
        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.err()).startsWith("The page is not built.");
    }
}
