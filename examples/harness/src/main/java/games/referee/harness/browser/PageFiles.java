package games.referee.harness.browser;

import games.referee.harness.Failure;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the built page and reads it once. No request reaches the disk, and a later build cannot disturb the server. */
final class PageFiles {
    /** Names the page's folder. {@code examples/run} sets it. */
    static final String PROPERTY = "referee.page";

    private static final Map<String, String> TYPES =
            Map.of("html", "text/html", "css", "text/css", "js", "text/javascript");

    record Content(String type, String text) {}

    private PageFiles() {}

    /** The files by the path of their URL. */
    static Map<String, Content> find() {
        Path folder = Optional.ofNullable(System.getProperty(PROPERTY))
                .map(Path::of)
                .or(PageFiles::besideHarness)
                .filter(PageFiles::isBuilt)
                .orElseThrow(() -> Failure.problem("The page is not built. In Referee's own folder, run"
                        + " 'examples/run browser', or else 'mvn -Pbrowser -Dmaven.test.skip package' and open"
                        + " examples/browser/target/page/index.html."));
        try (Stream<Path> walk = Files.walk(folder)) {
            Map<String, Content> files = new HashMap<>();
            for (Path file : walk.toList()) {
                String name = folder.relativize(file).toString().replace('\\', '/');
                String type = TYPES.get(name.substring(name.lastIndexOf('.') + 1));
                if (type != null && Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
                    files.put("/" + name, new Content(type + "; charset=utf-8", Files.readString(file)));
                }
            }
            return Map.copyOf(files);
        } catch (IOException | UncheckedIOException e) {
            throw Failure.problem("Cannot read the page in " + folder + ": " + e.getMessage());
        }
    }

    private static boolean isBuilt(Path folder) {
        return Stream.of("index.html", "referee.js").map(folder::resolve).allMatch(Files::isRegularFile);
    }

    /** For {@code java -jar examples/harness/target/referee-harness.jar}, after a build with the browser profile. */
    private static Optional<Path> besideHarness() {
        try {
            var source = PageFiles.class.getProtectionDomain().getCodeSource();
            Path jar = Path.of(Objects.requireNonNull(source).getLocation().toURI());
            return Optional.of(jar.resolve("../../../browser/target/page").normalize());
        } catch (URISyntaxException e) {
            return Optional.empty();
        }
    }
}
