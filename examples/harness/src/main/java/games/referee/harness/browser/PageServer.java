package games.referee.harness.browser;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import games.referee.harness.Failure;
import games.referee.harness.browser.PageFiles.Content;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Serves a fixed set of files, to this machine alone. */
final class PageServer implements AutoCloseable {
    private static final byte[] LOOPBACK = {127, 0, 0, 1};
    private static final String PLAIN = "text/plain; charset=utf-8";

    private final HttpServer server;
    private final Map<String, Content> files;
    /** With one thread, a client that stalls would hold up every other. */
    private final ExecutorService threads = Executors.newCachedThreadPool();

    private PageServer(HttpServer server, Map<String, Content> files) {
        this.server = server;
        this.files = files;
    }

    /** Port 0 is any free one. */
    static PageServer start(Map<String, Content> files, int port) {
        try {
            var address = new InetSocketAddress(InetAddress.getByAddress(LOOPBACK), port);
            var page = new PageServer(HttpServer.create(address, 0), files);
            page.server.createContext("/", page::answer);
            page.server.setExecutor(page.threads);
            page.server.start();
            return page;
        } catch (IOException e) {
            throw Failure.problem("Cannot listen on port " + port + ": " + e.getMessage() + ". Try another --port.");
        }
    }

    String url() {
        InetSocketAddress bound = server.getAddress();
        return "http://" + bound.getAddress().getHostAddress() + ":" + bound.getPort() + "/";
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            String method = exchange.getRequestMethod();
            String path = exchange.getRequestURI().getPath();
            Content file = files.get(path.equals("/") ? "/index.html" : path);
            if (!method.equals("GET") && !method.equals("HEAD")) {
                exchange.getResponseHeaders().set("Allow", "GET, HEAD");
                send(exchange, 405, new Content(PLAIN, "Only GET and HEAD are served.\n"));
            } else if (file == null) {
                send(exchange, 404, new Content(PLAIN, "The page has no such file.\n"));
            } else {
                send(exchange, 200, file);
            }
        }
    }

    private static void send(HttpExchange exchange, int status, Content content) throws IOException {
        byte[] body = exchange.getRequestMethod().equals("HEAD")
                ? new byte[0]
                : content.text().getBytes(UTF_8);
        exchange.getResponseHeaders().set("Content-Type", content.type());
        exchange.getResponseHeaders().set("X-Content-Type-Options", "nosniff");
        exchange.getResponseHeaders().set("Cache-Control", "no-store");
        exchange.sendResponseHeaders(status, body.length == 0 ? -1 : body.length);
        if (body.length > 0) {
            exchange.getResponseBody().write(body);
        }
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}
