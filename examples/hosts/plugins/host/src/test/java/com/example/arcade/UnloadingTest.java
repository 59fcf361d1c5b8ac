package com.example.arcade;

import static com.example.arcade.PluginTest.SAMPLE;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.type.TypeFactory;
import games.referee.core.Game;
import games.referee.core.GameConsole;
import games.referee.core.Match;
import games.referee.core.RuleSet;
import games.referee.jackson.RefereeModule;
import games.referee.json.Configs;
import games.referee.json.Json;
import games.referee.json.Replays;
import games.referee.json.Saves;
import games.referee.lab.Bots;
import games.referee.lab.Odds;
import games.referee.lab.Simulation;
import java.io.File;
import java.io.IOException;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each use is in a method of its own, so that no local variable of the test holds the loader. */
class UnloadingTest {
    private interface Use {
        void of(Game<?, ?, ?, ?> game) throws IOException;
    }

    @Test
    void nothingOfRefereesKeepsAPlugin() throws Exception {
        assertThat(isCollected(loaderAfter(UnloadingTest::useEveryLibrary))).isTrue();
    }

    @Test
    void aMatchThatTheHostKeepsDoes() throws Exception {
        List<Match<?, ?, ?>> kept = new ArrayList<>();
        Reference<ClassLoader> loader = loaderAfter(game -> kept.add(game.start(1)));
        assertThat(isCollected(loader)).isFalse();
        kept.clear();
        assertThat(isCollected(loader)).isTrue();
    }

    @Test
    void aMapperOfThePluginsOwnGoesWithIt() throws Exception {
        Reference<ClassLoader> loader = loaderAfter(UnloadingTest::useJackson);
        // Jackson keeps the types that any mapper has seen.
        TypeFactory.defaultInstance().clearCache();
        assertThat(isCollected(loader)).isTrue();
    }

    @Test
    void refereeItselfCanBeWithinAPlugin(@TempDir Path saves) throws Exception {
        assertThat(isCollected(loaderOfEverything(saves))).isTrue();
    }

    private static Reference<ClassLoader> loaderAfter(Use use) throws IOException {
        try (Plugin plugin = Plugin.open(SAMPLE)) {
            for (RuleSet<?, ?, ?, ?> ruleSet : plugin.ruleSets()) {
                use.of(ruleSet.game());
            }
            return new WeakReference<>(plugin.loader());
        }
    }

    private static <C, S, A, E> void useEveryLibrary(Game<C, S, A, E> game) {
        RuleSet<C, S, A, E> ruleSet = game.ruleSet();
        Match<S, A, E> start = game.start(1);
        Match<S, A, E> match = start.playOut(Bots.random(game.rules()), 1, 200).get();
        A first = match.history().head();

        assertThat(Saves.read(ruleSet, Saves.write(game, match)).get().match().state())
                .isEqualTo(match.state());
        assertThat(Replays.read(ruleSet, Replays.write(game, match)).isRight()).isTrue();
        assertThat(Configs.read(game.config(), Configs.write(game.config())).get())
                .isEqualTo(game.config());
        assertThat(Json.write(game.perspective().view(match.state(), 0))).startsWith("{");
        assertThat(Json.write(match.events().map(Json::event))).startsWith("[{");
        assertThat(Json.read(first.getClass(), Json.write(first)).get()).isEqualTo(first);
        assertThat(Json.read(first.getClass(), "[").isLeft()).isTrue();
        assertThat(GameConsole.of(game).respond(match, "undo").match().step()).isEqualTo(match.step() - 1);
        assertThat(Odds.of(game.rules()).eventChances(start.state(), first).isRight())
                .isTrue();
        var simulation = Simulation.of(game, Bots.random(game.rules())).withMaxActions(50);
        assertThat(simulation.withThreads(2).run(200).isRight()).isTrue();
    }

    private static <S, A> void useJackson(Game<?, S, A, ?> game) throws IOException {
        var mapper = new ObjectMapper().registerModule(new RefereeModule().withRuleSet(game.ruleSet()));
        A action = game.start(1).legalActions().last();
        assertThat(mapper.writeValueAsString(action)).isEqualTo(Json.write(action));
        assertThat(mapper.readValue(Json.write(action), action.getClass())).isEqualTo(action);
    }

    /** As a server's plug-in, or a web application, that brings Referee along. */
    private static Reference<ClassLoader> loaderOfEverything(Path saves) throws Exception {
        List<URL> classPath = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            classPath.add(Path.of(entry).toUri().toURL());
        }
        try (var loader = new URLClassLoader(classPath.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            Class<?> arcade = loader.loadClass(Arcade.class.getName());
            assertThat(arcade).isNotEqualTo(Arcade.class);
            var visit = arcade.getMethod("visit", Path.class, Path.class);
            visit.invoke(null, SAMPLE, saves);
            assertThat(visit.invoke(null, SAMPLE, saves)).asString().contains("pirates: saved at step 100");
            return new WeakReference<>(loader);
        }
    }

    private static boolean isCollected(Reference<ClassLoader> loader) throws Exception {
        LastRecord.replace();
        for (int tries = 0; tries < 10 && !loader.refersTo(null); tries++) {
            System.gc();
            Thread.sleep(50);
        }
        return loader.refersTo(null);
    }
}
