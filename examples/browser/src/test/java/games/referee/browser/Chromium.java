package games.referee.browser;

import java.io.File;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** Starts the installed Chromium. Both programs are named, so Selenium has nothing to look up or download. */
final class Chromium {
    /** It warns of having no DevTools bindings for this Chromium, which the tests do not need. */
    private static final Logger SELENIUM = Logger.getLogger("org.openqa.selenium");

    private Chromium() {}

    static ChromeDriver start() {
        SELENIUM.setLevel(Level.SEVERE);
        var options = new ChromeOptions()
                .setBinary(find("referee.chromium", "chromium", "chromium-browser", "google-chrome"))
                .addArguments("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--mute-audio")
                .addArguments("--disable-background-networking", "--disable-component-update", "--disable-sync")
                .addArguments("--window-size=1100,900");
        // Chromium refuses to run its sandbox as root.
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        options.setCapability("goog:loggingPrefs", Map.of("browser", "SEVERE"));
        var service = new ChromeDriverService.Builder()
                .usingDriverExecutable(find("referee.chromedriver", "chromedriver"))
                .build();
        return new ChromeDriver(service, options);
    }

    private static File find(String property, String... names) {
        return Optional.ofNullable(System.getProperty(property))
                .map(File::new)
                .or(() -> Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                        .flatMap(folder -> Stream.of(names).map(name -> new File(folder, name)))
                        .filter(File::canExecute)
                        .findFirst())
                .orElseThrow(() -> new IllegalStateException(
                        names[0] + " is not on the PATH. Install it, or give -D" + property + "=FILE."));
    }
}
