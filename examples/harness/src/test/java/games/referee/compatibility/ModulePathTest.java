package games.referee.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import games.referee.core.Game;
import games.referee.core.Policy;
import games.referee.core.RuleSet;
import games.referee.core.Rules;
import games.referee.dungeon.DungeonRules;
import games.referee.galaxy.GalaxyRules;
import games.referee.json.Json;
import games.referee.json.Replays;
import games.referee.json.Saves;
import games.referee.tank.TankRules;
import games.referee.zombicide.ZombicideRules;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.match.annotation.Patterns;
import java.lang.module.ModuleFinder;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** The other tests run on the class path, where reflection sees everything. No module is opened for this one. */
class ModulePathTest {
    /** Writes and reads all that each game has. It is loaded once more, on top of the modules. */
    public static final class Transcript implements Supplier<String> {
        @Override
        public String get() {
            return Vector.<RuleSet<?, ?, ?, ?>>of(
                            GalaxyRules.ruleSet(),
                            DungeonRules.ruleSet(),
                            ZombicideRules.ruleSet(),
                            TankRules.ruleSet())
                    .map(Transcript::of)
                    .mkString(
                            "\n",
                            "\n",
                            "\nIn a module: " + Json.class.getModule().isNamed());
        }

        private static <C, S, A, E> String of(RuleSet<C, S, A, E> ruleSet) {
            Game<C, S, A, E> game = ruleSet.game();
            Policy<S, A> bot = game.bot(ruleSet.botNames().head()).get();
            String save = Saves.write(game, game.start(1).playOut(bot, 1, 30).get());
            List<Object> shown = new ArrayList<>();
            var end = Replays.open(ruleSet, save)
                    .get()
                    .verify((action, match) -> match.events().forEach(event -> shown.add(Json.event(event))));
            shown.add(game.perspective().view(end.get().match().state(), 0));
            return save + Json.write(shown);
        }
    }

    @Test
    void modulesGiveWhatTheClassPathGives() throws Exception {
        Seq<Class<?>> members = Vector.of(
                Seq.class,
                Patterns.class,
                JsonFactory.class,
                Rules.class,
                Json.class,
                GalaxyRules.class,
                DungeonRules.class,
                ZombicideRules.class,
                TankRules.class);
        List<Path> places = new ArrayList<>();
        for (Class<?> member : members) {
            places.add(Path.of(locationOf(member).toURI()));
        }
        ModuleFinder finder = ModuleFinder.of(places.toArray(Path[]::new));
        List<String> names = finder.findAll().stream()
                .map(module -> module.descriptor().name())
                .toList();
        ModuleLayer layer = ModuleLayer.boot()
                .defineModulesWithOneLoader(
                        ModuleLayer.boot().configuration().resolve(finder, ModuleFinder.of(), names),
                        ClassLoader.getPlatformClassLoader());

        try (var host =
                new URLClassLoader(new URL[] {locationOf(Transcript.class)}, layer.findLoader("games.referee.json"))) {
            var transcript = (Supplier<?>)
                    host.loadClass(Transcript.class.getName()).getConstructor().newInstance();

            assertThat(transcript.get())
                    .isEqualTo(new Transcript().get().replace("In a module: false", "In a module: true"));
        }
    }

    private static URL locationOf(Class<?> type) {
        return type.getProtectionDomain().getCodeSource().getLocation();
    }
}
