package games.referee.core;

import games.referee.core.level.LevelReader;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.Locale;

/** The parts of a descriptor that need neither rules nor a state. */
record About<C, A, E>(
        String id,
        int revision,
        String summary,
        C defaultConfig,
        C storedDefaults,
        Map<String, C> presets,
        Notation<A> notation,
        Narrator<E> narrator,
        Option<LevelReader<C>> levelReader,
        Seq<String> botNames,
        Seq<Usage> queries) {

    About {
        checkedName("id", id, List.empty());
    }

    About<C, A, E> withId(String id) {
        return new About<>(
                id,
                revision,
                summary,
                defaultConfig,
                storedDefaults,
                presets,
                notation,
                narrator,
                levelReader,
                botNames,
                queries);
    }

    About<C, A, E> withRevision(int revision) {
        return new About<>(
                id,
                revision,
                summary,
                defaultConfig,
                storedDefaults,
                presets,
                notation,
                narrator,
                levelReader,
                botNames,
                queries);
    }

    About<C, A, E> withSummary(String summary) {
        return new About<>(
                id,
                revision,
                summary,
                defaultConfig,
                storedDefaults,
                presets,
                notation,
                narrator,
                levelReader,
                botNames,
                queries);
    }

    About<C, A, E> withConfigs(C defaultConfig, C storedDefaults, Map<String, C> presets) {
        return new About<>(
                id,
                revision,
                summary,
                defaultConfig,
                storedDefaults,
                presets,
                notation,
                narrator,
                levelReader,
                botNames,
                queries);
    }

    About<C, A, E> withNarrator(Narrator<E> narrator) {
        return new About<>(
                id,
                revision,
                summary,
                defaultConfig,
                storedDefaults,
                presets,
                notation,
                narrator,
                levelReader,
                botNames,
                queries);
    }

    About<C, A, E> withLevelReader(LevelReader<C> reader) {
        return new About<>(
                id,
                revision,
                summary,
                defaultConfig,
                storedDefaults,
                presets,
                notation,
                narrator,
                Option.some(reader),
                botNames,
                queries);
    }

    About<C, A, E> withBot(String name) {
        Seq<String> more = botNames.append(checkedName("bot", name, botNames));
        return new About<>(
                id,
                revision,
                summary,
                defaultConfig,
                storedDefaults,
                presets,
                notation,
                narrator,
                levelReader,
                more,
                queries);
    }

    About<C, A, E> withQuery(String name, String help) {
        Seq<Usage> more = queries.append(new Usage(checkedName("query", name, queries.map(Usage::verb)), help));
        return new About<>(
                id,
                revision,
                summary,
                defaultConfig,
                storedDefaults,
                presets,
                notation,
                narrator,
                levelReader,
                botNames,
                more);
    }

    About<C, A, E> withPreset(String name, C config) {
        return withConfigs(
                defaultConfig,
                storedDefaults,
                presets.put(checkedName("preset", name, presets.keySet().toList()), config));
    }

    private static String checkedName(String what, String name, Seq<String> taken) {
        boolean isWord = name.equals(Command.word(name)) && name.equals(name.toLowerCase(Locale.ROOT));
        Require.that(isWord, what, "must be one word in lower case, but is " + Text.quote(name));
        Require.that(!taken.contains(name), what, Text.quote(name) + " is given twice");
        return name;
    }
}
