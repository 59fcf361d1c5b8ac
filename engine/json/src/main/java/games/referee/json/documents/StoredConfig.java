package games.referee.json.documents;

import games.referee.core.Game;
import games.referee.core.Match;
import games.referee.core.RuleSet;
import games.referee.core.Text;
import games.referee.json.shapes.Shapes;
import games.referee.json.tree.Difference;
import games.referee.json.tree.Fault;
import games.referee.json.tree.Node;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

/** Sees to it that a game comes back under the config that it was played with. */
public final class StoredConfig {
    private StoredConfig() {}

    static Node write(Object config) {
        return Fault.at("config", () -> Shapes.write(config));
    }

    /** Reads a config. Only a key that was not written takes its default. */
    static <C> C read(RuleSet<C, ?, ?, ?> ruleSet, Node stored, Option<Seq<String>> written) {
        return Fault.at("config", () -> {
            C config = Shapes.overlay(ruleSet.storedDefaults(), stored, true);
            KeyPaths.of(written.getOrElse(() -> keysOfFormat1(ruleSet))).requireAll(stored, Shapes.write(config));
            return config;
        });
    }

    /** Format 1 did not list a config's keys, so a rule set that is as old may list them in its jar. */
    private static Seq<String> keysOfFormat1(RuleSet<?, ?, ?, ?> ruleSet) {
        String name = "/META-INF/referee/" + ruleSet.id() + ".config-keys";
        try (InputStream in = ruleSet.defaultConfig().getClass().getResourceAsStream(name)) {
            return in == null
                    ? Vector.empty()
                    : Vector.ofAll(new String(in.readAllBytes(), StandardCharsets.UTF_8).lines());
        } catch (IOException e) {
            throw new Fault("cannot-read", "", name + " cannot be read: " + e.getMessage());
        }
    }

    /** Whether the match tells what it was played under. Rules that were made by hand may not. */
    static boolean isKnown(Game<?, ?, ?, ?> game, Match<?, ?, ?> match) {
        return match.rules().equals(game.rules())
                || Game.of(match.rules()).isDefined()
                || match.config().exists(game.config().getClass()::isInstance);
    }

    /** Refuses a match of another rule set or config. Configs are compared as JSON, as they need not have equals. */
    public static void requireOwn(Game<?, ?, ?, ?> game, Match<?, ?, ?> match) {
        if (match.rules().equals(game.rules()) || !isKnown(game, match)) {
            return;
        }
        String id = game.ruleSet().id();
        for (String own :
                Game.of(match.rules()).map(made -> made.ruleSet().id()).filter(found -> !found.equals(id))) {
            throw new Fault("wrong-game", "ruleSet", "the match is of " + Text.quote(own) + ", not " + Text.quote(id));
        }
        for (Difference first : Difference.first("config", write(match.config().get()), write(game.config()))) {
            throw new Fault(
                    "wrong-config",
                    first.path(),
                    "is " + first.left().describe() + " in the match, but "
                            + first.right().describe()
                            + " in the game. Pass the game that the match was started from.");
        }
    }
}
