package games.referee.core;

import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.ArrayDeque;
import java.util.Locale;
import java.util.function.Function;

/**
 * How values of one type are written as words, for {@link RecordNotation}.
 *
 * @param syntax its part of a usage, such as {@code ROW}
 * @param isOpenEnded whether it takes all the words that are left
 * @param read takes its words from the front, or throws {@link InvalidValueException}
 */
record Spelling(
        String syntax,
        boolean isOpenEnded,
        Function<ArrayDeque<String>, Object> read,
        Function<Object, Seq<String>> write) {

    /** The components of a record, one after another. */
    static Spelling ofRecord(Class<?> type, Map<Class<?>, Notation<?>> inner) {
        String path = type.getSimpleName();
        Seq<Spelling> parts = Records.components(type)
                .getOrElseThrow(() -> new InvalidValueException(
                        path, "has no notation: use numbers, booleans, strings, enums or records"))
                .map(component -> ofComponent(component, inner));
        Require.that(
                parts.dropRight(1).forAll(part -> !part.isOpenEnded),
                path,
                "may have an option, a list or an inner action only as its last component");
        return new Spelling(
                parts.map(Spelling::syntax).filter(syntax -> !syntax.isEmpty()).mkString(" "),
                parts.exists(Spelling::isOpenEnded),
                words -> Records.make(type, parts.map(part -> part.read.apply(words))),
                value -> parts.zip(Records.values(value))
                        .flatMap(part -> part._1().write.apply(part._2())));
    }

    private static Spelling ofComponent(Records.Component component, Map<Class<?>, Notation<?>> inner) {
        Class<?> type = component.type();
        boolean isOption = type == Option.class;
        boolean isJavaList = type == java.util.List.class;
        if (!isOption && !isJavaList && type != Seq.class && type != List.class) {
            return of(type, component.name(), inner);
        }
        Spelling item = of(component.item(), component.name(), inner);
        Require.that(
                !item.isOpenEnded && !item.syntax.isEmpty(), component.name(), "must hold items of a fixed length");
        return new Spelling(
                "[" + item.syntax + (isOption ? "]" : "...]"),
                true,
                words -> {
                    List<Object> items = List.empty();
                    while (!words.isEmpty() && (items.isEmpty() || !isOption)) {
                        items = items.prepend(item.read.apply(words));
                    }
                    if (isOption) {
                        return items.headOption();
                    }
                    return isJavaList ? items.reverse().asJava() : items.reverse();
                },
                value -> List.<Object>ofAll((Iterable<?>) value).flatMap(item.write));
    }

    private static Spelling of(Class<?> type, String name, Map<Class<?>, Notation<?>> inner) {
        String label = Text.kebab(name).toUpperCase(Locale.ROOT);
        if (inner.containsKey(type)) {
            return delegating(label, inner.get(type).get());
        } else if (type == int.class || type == Integer.class) {
            return word(label, word -> (int) number(label, word, Integer.MIN_VALUE, Integer.MAX_VALUE));
        } else if (type == long.class || type == Long.class) {
            return word(label, word -> number(label, word, Long.MIN_VALUE, Long.MAX_VALUE));
        } else if (type == String.class) {
            return word(label, word -> word);
        } else if (type == boolean.class || type == Boolean.class) {
            return oneOf(label, List.of(true, false));
        }
        return type.isEnum() ? oneOf(label, List.<Object>of(type.getEnumConstants())) : ofRecord(type, inner);
    }

    private static Spelling word(String label, Function<String, Object> read) {
        return new Spelling(
                label,
                false,
                words -> {
                    Require.that(!words.isEmpty(), label, "is missing");
                    return read.apply(words.remove());
                },
                value -> List.of(Command.word(text(value))));
    }

    private static Spelling oneOf(String label, Seq<Object> values) {
        return word(
                label,
                word -> values.find(value -> text(value).equals(word.toLowerCase(Locale.ROOT)))
                        .getOrElseThrow(() -> new InvalidValueException(
                                label,
                                "must be one of " + values.map(Spelling::text).mkString(", ") + ", but is "
                                        + Text.quote(word))));
    }

    private static String text(Object value) {
        return value instanceof Enum<?> ? Text.nameOf(value) : value.toString();
    }

    private static long number(String label, String word, long min, long max) {
        try {
            return Require.range(label, Long.parseLong(word), min, max);
        } catch (NumberFormatException e) {
            throw new InvalidValueException(label, "must be a whole number, but is " + Text.quote(word));
        }
    }

    @SuppressWarnings("unchecked") // The notation is given for the component's own type.
    private static <T> Spelling delegating(String label, Notation<T> notation) {
        return new Spelling(
                label + "...",
                true,
                words -> {
                    Require.that(!words.isEmpty(), label, "is missing");
                    String line = List.ofAll(words).map(Command::word).mkString(" ");
                    words.clear();
                    return notation.parse(line).getOrElseThrow(no -> new InvalidValueException("", no.message()));
                },
                value -> List.of(notation.format((T) value)));
    }
}
