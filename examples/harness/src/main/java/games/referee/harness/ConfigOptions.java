package games.referee.harness;

import games.referee.core.RuleSet;
import games.referee.json.Configs;
import io.vavr.collection.Seq;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that choose a config. */
final class ConfigOptions {
    @Option(names = "--preset", paramLabel = "NAME", description = "Start from one of the game's named configs.")
    private @Nullable String preset;

    @Option(names = "--config", paramLabel = "FILE.json", description = "Lay a config file over the preset.")
    private @Nullable String file;

    @Option(
            names = "--set",
            paramLabel = "KEY=VALUE",
            arity = "1..*",
            description = "Change config values. The config command shows the keys.")
    private List<String> settings = new ArrayList<>();

    boolean areGiven() {
        return preset != null || file != null || !settings.isEmpty();
    }

    /** The preset, with the config file laid over it. */
    <C> C beforeSettings(RuleSet<C, ?, ?, ?> ruleSet) {
        C config = preset == null ? ruleSet.defaultConfig() : preset(ruleSet, preset);
        if (file == null) {
            return config;
        }
        String name = file;
        return Configs.read(config, UserFiles.path(name)).getOrElseThrow(problem -> UserFiles.problem(name, problem));
    }

    <C> C withSettings(C config, Seq<String> moreSettings) {
        if (settings.isEmpty() && moreSettings.isEmpty()) {
            return config;
        }
        String flag = moreSettings.isEmpty() ? "--set: " : "";
        return Configs.set(config, moreSettings.prependAll(settings))
                .getOrElseThrow(problem -> Failure.usage(flag + problem.message()));
    }

    private static <C> C preset(RuleSet<C, ?, ?, ?> ruleSet, String name) {
        return ruleSet.presets()
                .get(name.toLowerCase(Locale.ROOT))
                .getOrElseThrow(() -> Games.unknown(
                        "preset", name, ruleSet.presets().keysIterator().toList()));
    }
}
