package games.referee.browser;

import games.referee.core.Game;
import games.referee.core.RuleSet;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.Function;

/**
 * One game in the page.
 *
 * @param scene the name in {@code SCENES} of the script that draws what the presenter gives
 * @param heading where it stands in the menu of more games; empty if it has a tab
 * @param modes the presets that the form offers, the first being the default
 * @param opponent who plays the other seats; none if the player plays them all
 */
record Listing<C, S, A, E>(
        String title,
        RuleSet<C, S, A, E> ruleSet,
        String scene,
        Function<Game<C, S, A, E>, Presenter<S, A, E>> presenter,
        String heading,
        Seq<String> modes,
        Seq<Setting<C>> settings,
        Option<Function<Game<C, S, A, E>, Opponent<S, A>>> opponent) {

    static <C, S, A, E> Listing<C, S, A, E> of(
            String title,
            RuleSet<C, S, A, E> ruleSet,
            String scene,
            Function<Game<C, S, A, E>, Presenter<S, A, E>> presenter) {
        return new Listing<>(
                title,
                ruleSet,
                scene,
                presenter,
                "",
                presetsOf(ruleSet).toList().map(preset -> preset._1()),
                List.empty(),
                Option.none());
    }

    /** Moves it from the tabs to the menu of more games. */
    Listing<C, S, A, E> under(String heading) {
        return new Listing<>(title, ruleSet, scene, presenter, heading, modes, settings, opponent);
    }

    /** Has the form offer these presets, in place of them all. */
    Listing<C, S, A, E> offering(String... presets) {
        return new Listing<>(title, ruleSet, scene, presenter, heading, List.of(presets), settings, opponent);
    }

    /** Adds a field to its set-up form. */
    Listing<C, S, A, E> with(Setting<C> setting) {
        return new Listing<>(title, ruleSet, scene, presenter, heading, modes, settings.append(setting), opponent);
    }

    /** Has the player choose one seat, and see only what that seat sees. */
    Listing<C, S, A, E> againstBots(Function<Game<C, S, A, E>, Opponent<S, A>> opponent) {
        return new Listing<>(title, ruleSet, scene, presenter, heading, modes, settings, Option.some(opponent));
    }

    /** The config of one of its modes. */
    Option<C> preset(String name) {
        return presetsOf(ruleSet).get(name);
    }

    /** A game with no presets has its default config, under an empty name. */
    private static <C> Map<String, C> presetsOf(RuleSet<C, ?, ?, ?> ruleSet) {
        return ruleSet.presets().isEmpty() ? LinkedHashMap.of("", ruleSet.defaultConfig()) : ruleSet.presets();
    }

    JsonObject toJson() {
        return new JsonObject()
                .put("id", ruleSet.id())
                .put("revision", ruleSet.revision())
                .put("title", title)
                .put("summary", ruleSet.summary())
                .put("scene", scene)
                .put("heading", heading)
                .put("hasLevels", ruleSet.levelReader().isDefined())
                .put("seats", opponent.isEmpty() ? 0 : ruleSet.game().seats().count())
                .texts("presets", modes)
                .list("settings", settings, Setting::toJson);
    }
}
