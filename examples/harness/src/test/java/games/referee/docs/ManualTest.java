package games.referee.docs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import games.referee.harness.Run;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Keeps the manual true. A Java block is statements under their imports, which are compiled and run; a game in one file,
 * which must keep the laws; or an excerpt of the file that a comment above it names. A text block straight after
 * statements is what they print.
 */
class ManualTest {
    private static final Path ROOT = Path.of("../..").toAbsolutePath().normalize();
    private static final Pattern SAMPLE = Pattern.compile(
            "(?:<!-- excerpt: (\\S+) -->\\s*)?```(?:java|(?<=-->\n```)kotlin)\n(.*?)```(?:\n\n```text\n(.*?)```)?",
            Pattern.DOTALL);
    private static final Pattern LOCAL_LINK = Pattern.compile("]\\((?!https?:)([^)#\\s]+)(?:#[^)]*)?\\)");

    private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();

    /** Shared, so that the class path is indexed once and not for each sample. */
    private static final StandardJavaFileManager FILES = JAVAC.getStandardFileManager(null, null, UTF_8);

    @AfterAll
    static void closeTheJars() throws IOException {
        FILES.close();
    }

    private static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
            return Stream.concat(Stream.of(ROOT.resolve("README.md")), docs.sorted())
                    .filter(file -> file.toString().endsWith(".md"))
                    .toList();
        }
    }

    @TestFactory
    List<DynamicTest> everyJavaSampleWorks(@TempDir Path scratch) throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (Path page : pages()) {
            String text = Files.readString(page);
            SAMPLE.matcher(text).results().forEach(sample -> {
                String place = page.getFileName() + ":"
                        + (text.substring(0, sample.start()).lines().count() + 1);
                tests.add(dynamicTest(place, () -> {
                    if (sample.group(1) != null) {
                        assertThat(unindented(Files.readString(ROOT.resolve(sample.group(1)))))
                                .as(place)
                                .contains(unindented(sample.group(2)));
                        return;
                    }
                    Path folder = Files.createTempDirectory(scratch, "sample");
                    if (sample.group(2).contains("implements RuleSetProvider")) {
                        Run laws = Run.of("test", Files.writeString(folder.resolve("MyGame.java"), sample.group(2)));
                        assertThat(laws.exitCode())
                                .as("%s: %s", place, laws.err())
                                .isZero();
                        return;
                    }
                    String printed = run(place, sample.group(2), folder);
                    if (sample.group(3) != null) {
                        assertThat(printed).as(place).isEqualToNormalizingNewlines(sample.group(3));
                    }
                }));
            });
        }
        assertThat(tests).isNotEmpty();
        return tests;
    }

    @Test
    void everyLinkLeadsToAFileAndTheReadmeLinksEveryPage() throws IOException {
        String readme = Files.readString(ROOT.resolve("README.md"));
        for (Path page : pages()) {
            for (Matcher link = LOCAL_LINK.matcher(Files.readString(page)); link.find(); ) {
                assertThat(page.resolveSibling(link.group(1)))
                        .as("a link in " + page)
                        .exists();
            }
            assertThat(page.endsWith("README.md") || readme.contains("(docs/" + page.getFileName()))
                    .as("the README links " + page)
                    .isTrue();
        }
    }

    private static String unindented(String code) {
        return code.lines().map(String::strip).collect(Collectors.joining("\n"));
    }

    private static String run(String place, String sample, Path folder) throws Exception {
        var isImport = sample.lines()
                .collect(Collectors.partitioningBy(line -> line.startsWith("import "), Collectors.joining("\n")));
        Path source = Files.writeString(
                folder.resolve("Sample.java"),
                isImport.get(true)
                        + "\npublic class Sample { public static void main(String[] args) throws Exception {\n"
                        + isImport.get(false) + "\n} }");
        var errors = new StringWriter();
        var task = JAVAC.getTask(errors, FILES, null, List.of("-proc:none"), null, FILES.getJavaFileObjects(source));
        assertThat(task.call()).as("%s: %s", place, errors).isTrue();

        var output = new ByteArrayOutputStream();
        PrintStream console = System.out;
        URL[] classes = {folder.toUri().toURL()};
        try (var loader = new URLClassLoader(classes, ManualTest.class.getClassLoader())) {
            System.setOut(new PrintStream(output, true, UTF_8));
            loader.loadClass("Sample").getMethod("main", String[].class).invoke(null, (Object) new String[0]);
        } finally {
            System.setOut(console);
        }
        return output.toString(UTF_8);
    }
}
