package games.referee.browser;

import games.referee.core.Text;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/**
 * A key of a config that has a field in the set-up form.
 *
 * @param initial what the field holds at first
 * @param choices what it may hold; empty if it is typed
 * @param forHarness the field's text as {@code --set} reads it
 */
record Setting<C>(
        String key,
        String initial,
        Seq<String> choices,
        BiFunction<C, String, C> change,
        UnaryOperator<String> forHarness) {

    /** A menu of small numbers. */
    static <C> Setting<C> number(String key, int least, int most, BiFunction<C, Integer, C> change) {
        return new Setting<>(
                key,
                String.valueOf(least),
                List.rangeClosed(least, most).map(String::valueOf),
                (config, text) -> change.apply(config, Integer.valueOf(text)),
                text -> text);
    }

    /** Names, typed with commas between them. */
    static <C> Setting<C> names(String key, String initial, BiFunction<C, Seq<String>, C> change) {
        return new Setting<>(
                key,
                initial,
                List.empty(),
                (config, text) -> change.apply(config, split(text)),
                text -> ShellWords.setting(split(text)));
    }

    private static Seq<String> split(String names) {
        return List.of(names.split(",", -1)).map(String::strip);
    }

    /** The config with the field's text in it. */
    C into(C config, String text) {
        if (!choices.isEmpty() && !choices.contains(text)) {
            throw new SetupException(
                    key, key + " must be " + choices.mkString(" or ") + ", not " + Text.quote(text) + ".");
        }
        return SetupException.blaming(key, () -> change.apply(config, text));
    }

    JsonObject toJson() {
        return new JsonObject().put("key", key).put("initial", initial).texts("choices", choices);
    }
}
