package com.example.sweep;

import games.referee.core.Game;
import games.referee.core.Rejection;
import games.referee.core.RuleSet;
import games.referee.core.Text;
import games.referee.json.Configs;
import games.referee.lab.Bots;
import games.referee.lab.Simulation;
import io.vavr.collection.Seq;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A simulation by name. Rules and bots are code and do not travel, so each executor makes its own from this.
 *
 * @param game the id of a rule set on the class path
 * @param preset one of its presets, or null for its default config
 * @param settings changes to that config, such as {@code player.lives=5}
 * @param bot who plays
 * @param seed the seed from which each game's own comes
 * @param maxActions after how many actions a game counts as unfinished
 */
record Study(String game, @Nullable String preset, List<String> settings, String bot, long seed, int maxActions)
        implements Serializable {
    Study {
        settings = List.copyOf(settings);
    }

    /** Makes the simulation, or throws {@link IllegalArgumentException} with what is wrong. */
    Simulation<?, ?> simulation() {
        // Spark loads a job's jar with a class loader of its own.
        Seq<RuleSet<?, ?, ?, ?>> all = RuleSet.discover(Study.class.getClassLoader());
        RuleSet<?, ?, ?, ?> ruleSet =
                all.find(it -> it.id().equals(game)).getOrElseThrow(() -> unknown("game", game, all.map(RuleSet::id)));
        return simulationOf(ruleSet);
    }

    private <C, S, A> Simulation<S, A> simulationOf(RuleSet<C, S, A, ?> ruleSet) {
        String name = preset;
        C base = name == null
                ? ruleSet.defaultConfig()
                : ruleSet.presets()
                        .get(name)
                        .getOrElseThrow(() -> unknown(
                                "preset", name, ruleSet.presets().keySet().toVector()));
        Game<C, S, A, ?> chosen = ruleSet.game(Configs.set(base, settings).getOrElseThrow(Study::refused));
        return Simulation.of(chosen, Bots.named(chosen, bot).getOrElseThrow(Study::refused))
                .withSeed(seed)
                .withMaxActions(maxActions);
    }

    private static IllegalArgumentException unknown(String what, String name, Seq<String> known) {
        return new IllegalArgumentException(
                "There is no " + what + " " + Text.quote(name) + ". Choose from: " + known.mkString(", ") + ".");
    }

    private static IllegalArgumentException refused(Rejection why) {
        return new IllegalArgumentException(why.message());
    }
}
