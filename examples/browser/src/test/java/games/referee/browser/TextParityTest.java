package games.referee.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import games.referee.browser.probes.JdkProbes;
import games.referee.browser.probes.Probes;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.teavm.tooling.ConsoleTeaVMToolLog;
import org.teavm.tooling.TeaVMProblemRenderer;
import org.teavm.tooling.TeaVMTool;
import org.teavm.tooling.TeaVMToolException;

/** Text is read in the browser as on the JVM. {@link Probes} is compiled as the page is, and run in both. */
class TextParityTest extends Page {
    private static final Pattern ON_TEXT = Pattern.compile(
            "java\\.lang\\.(String\\.|Character\\.(?!valueOf|charValue|hashCode)|\\w+\\.(parse|toHex)).*|java\\.util\\.(regex|Formatter).*");

    @BeforeAll
    static void compileAndLoad(@TempDir Path folder) throws TeaVMToolException, IOException {
        var teaVm = new TeaVMTool();
        teaVm.setMainClass(Probes.class.getName());
        teaVm.setClassPath(Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .map(File::new)
                .toList());
        teaVm.setTargetDirectory(folder.toFile());
        teaVm.setTargetFileName("probes.js");
        teaVm.setObfuscated(true);
        teaVm.setStrict(true);
        teaVm.generate();
        TeaVMProblemRenderer.describeProblems(
                teaVm.getDependencyInfo().getCallGraph(), teaVm.getProblemProvider(), new ConsoleTeaVMToolLog(false));
        assertThat(teaVm.getProblemProvider().getSevereProblems()).isEmpty();
        BROWSER.get("about:blank");
        BROWSER.executeScript("window.eval(arguments[0])", Files.readString(folder.resolve("probes.js")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"commands", "names", "dice", "levels", "encodings", "packets"})
    void whatUsersGiveIsTakenOrRefusedAlike(String topic) {
        List<String> answers = compare(topic, line -> true);

        assertThat(answers).filteredOn(line -> line.contains("=> took")).hasSizeGreaterThan(10);
        assertThat(answers).filteredOn(line -> line.contains("=> refused")).hasSizeGreaterThan(10);
    }

    @ParameterizedTest
    @ValueSource(strings = {"strings", "numbers"})
    void theJdkAnswersAlike(String topic) {
        compare(topic, line -> true);
    }

    /** JDKs differ among themselves on characters that are new, or that Unicode has classed anew. */
    @Test
    void everyCharacterThatTheJdkKnowsIsOfTheSameKind() {
        List<Integer> classedAnew = List.of(0x295, 0x10fc, 0x1734, 0xab69, 0x1171e);
        compare("characters", c -> Character.isDefined(c) && !classedAnew.contains(c));
    }

    @Test
    void everyCallThatTheLibrariesMakeOnTextIsProbed() {
        JavaClasses libraries = new ClassFileImporter()
                .importPackages(Stream.of("core", "table", "galaxy", "dungeon", "zombicide", "tank")
                        .map(name -> "games.referee." + name)
                        .toList());
        List<String> probed = callsOnText(new ClassFileImporter().importClasses(JdkProbes.class));

        assertThat(callsOnText(libraries))
                .contains("java.lang.String.isBlank()")
                .filteredOn(call -> !probed.contains(call) && !call.contains("Charset"))
                .as("calls to add to JdkProbes")
                .isEmpty();
    }

    private static List<String> callsOnText(JavaClasses classes) {
        return classes.stream()
                .flatMap(type -> type.getAccessesFromSelf().stream())
                .map(access -> access.getTarget().getFullName())
                .filter(ON_TEXT.asMatchPredicate())
                .distinct()
                .toList();
    }

    /** Holds the browser's lines to the JVM's, and gives those. */
    private static List<String> compare(String topic, IntPredicate isCompared) {
        List<String> jvm = Probes.transcript(topic).lines().toList();
        List<String> browser = ((String) BROWSER.executeScript("return transcript(arguments[0])", topic))
                .lines()
                .toList();
        assertThat(browser.size()).isEqualTo(jvm.size()).isGreaterThan(100);
        assertThat(IntStream.range(0, jvm.size())
                        .filter(line -> isCompared.test(line) && !jvm.get(line).equals(browser.get(line)))
                        .limit(20)
                        .mapToObj(line -> "\n    JVM: " + jvm.get(line) + "\nbrowser: " + browser.get(line)))
                .isEmpty();
        return jvm;
    }
}
