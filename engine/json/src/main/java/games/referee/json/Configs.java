package games.referee.json;

import games.referee.core.Game;
import games.referee.core.RuleSet;
import games.referee.json.files.Source;
import games.referee.json.shapes.Settings;
import games.referee.json.shapes.Shapes;
import games.referee.json.tree.Fault;
import games.referee.json.tree.Node;
import games.referee.json.tree.Parser;
import games.referee.json.tree.Printer;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import java.nio.file.Path;
import java.util.List;

/**
 * Config files and {@code KEY=VALUE} settings. Both are laid over a base, such as a preset, and the result is validated
 * by the config's own checks.
 */
public final class Configs {
    private Configs() {}

    /**
     * Reads JSON over a base. A missing key keeps the base's value at any depth, and a list is replaced whole. Unknown
     * keys, duplicate keys and nulls are refused.
     */
    public static <C> Either<JsonProblem, C> read(C base, String json) {
        return read(base, Source.of(json));
    }

    /** As {@link #read(Object, String)}, from UTF-8 or UTF-16, with or without a byte order mark. */
    public static <C> Either<JsonProblem, C> read(C base, byte[] json) {
        return read(base, Source.of(json));
    }

    /** As {@link #read(Object, byte[])}, from a file, which a problem's message names. */
    public static <C> Either<JsonProblem, C> read(C base, Path file) {
        return read(base, Source.of(file));
    }

    private static <C> Either<JsonProblem, C> read(C base, Source source) {
        return JsonException.caught(
                source.name(),
                () -> Shapes.overlay(base, Parser.parse(source.text().get()), false));
    }

    /**
     * Applies settings such as {@code goal=10}, {@code survivors=Ana,Bo}, {@code player.attack=2d6+3} and
     * {@code enemies[0]={"hp":5}}, in order, and validates the config once after the last. A value is read as its key's
     * type asks. An empty value clears an option, a list or a map. An index just past the end adds to a list.
     */
    public static <C> Either<JsonProblem, C> set(C base, Iterable<String> settings) {
        return JsonException.caught(
                "",
                () -> Shapes.edit(
                        base,
                        (shape, json) -> Vector.ofAll(settings)
                                .foldLeft(json, (node, setting) -> Settings.apply(shape, node, setting))));
    }

    /** As {@link #set(Object, Iterable)}. */
    public static <C> Either<JsonProblem, C> set(C base, String... settings) {
        return set(base, List.of(settings));
    }

    /**
     * The game for a config that a user gave. {@link RuleSet#game(Object)} throws where this gives a problem: a config
     * cannot tell by itself whether the brains and effects that it names are defined.
     */
    public static <C, S, A, E> Either<JsonProblem, Game<C, S, A, E>> game(RuleSet<C, S, A, E> ruleSet, C config) {
        return JsonException.caught("", () -> Fault.at("", () -> ruleSet.game(config)));
    }

    /** Whether the config has this key, with or without a value. A key may be a path, such as {@code player.attack}. */
    public static boolean has(Object config, String key) {
        return Settings.find(json(config), key).isDefined();
    }

    /** Whether the config has this key, and it is not an empty option. */
    public static boolean isSet(Object config, String key) {
        return Settings.find(json(config), key).exists(node -> !(node instanceof Node.Null));
    }

    /**
     * The whole config as indented JSON, to be edited and read again.
     *
     * @throws JsonException if it holds a type that has no JSON form
     */
    public static String write(Object config) {
        return Printer.STORED_PRETTY.print(json(config));
    }

    private static Node json(Object config) {
        return JsonException.thrown(() -> Shapes.write(config));
    }
}
