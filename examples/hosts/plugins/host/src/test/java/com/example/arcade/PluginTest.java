package com.example.arcade;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import games.referee.core.RuleSet;
import games.referee.core.RuleSetProvider;
import games.referee.galaxy.GalaxyRules;
import games.referee.json.Saves;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PluginTest {
    static final Path SAMPLE = Path.of("../sample/target/sample.jar");

    @Test
    void aGameAndAModAreFoundOnlyThroughTheirLoader() throws IOException {
        try (Plugin plugin = Plugin.open(SAMPLE)) {
            assertThat(plugin.ruleSets().map(RuleSet::id)).containsExactly("ladder", "pirates");
            assertThat(RuleSet.discover().map(RuleSet::id)).containsExactly("galaxy");
        }
    }

    @Test
    void aSaveOutlivesTheLoaderThatMadeItAndNamesTheModThatItNeeds(@TempDir Path saves) throws IOException {
        assertThat(Arcade.visit(SAMPLE, saves)).hasSize(2).contains("pirates: saved at step 50");
        assertThat(Arcade.visit(SAMPLE, saves)).hasSize(2).contains("pirates: saved at step 100");

        var problem =
                Saves.readAny(RuleSet.discover(), saves.resolve("pirates.json")).getLeft();
        assertThat(problem.message()).contains("'pirates'", "It needs the rule set or mod of that name.");
    }

    @Test
    void aBadJarIsRefusedWithItsNameAndTheCause(@TempDir Path folder) throws IOException {
        assertRefused(folder.resolve("absent.jar"), "NoSuchFileException");
        assertRefused(Files.writeString(folder.resolve("text.jar"), "not a jar"), "cannot be opened as a jar");
        assertRefused(jarNaming("com.example.Gone", folder), "com.example.Gone not found");
        assertRefused(jarNaming("", folder), "names no new RuleSetProvider");
        assertRefused(jarNaming(SecondGalaxy.class.getName(), folder), "the id 'galaxy' is taken");
    }

    public static final class SecondGalaxy implements RuleSetProvider {
        @Override
        public RuleSet<?, ?, ?, ?> ruleSet() {
            return GalaxyRules.ruleSet();
        }
    }

    private static void assertRefused(Path jar, String cause) {
        assertThatIOException()
                .isThrownBy(() -> Plugin.open(jar).close())
                .withMessageContainingAll(jar.toString(), cause);
    }

    private static Path jarNaming(String provider, Path folder) throws IOException {
        Path jar = Files.createTempFile(folder, "plugin", ".jar");
        try (var out = new JarOutputStream(Files.newOutputStream(jar))) {
            out.putNextEntry(new JarEntry("META-INF/services/games.referee.core.RuleSetProvider"));
            out.write(provider.getBytes(UTF_8));
        }
        return jar;
    }
}
