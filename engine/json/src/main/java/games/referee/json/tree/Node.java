package games.referee.json.tree;

import games.referee.core.Text;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A JSON value. Its collections are never changed once it is made. */
public sealed interface Node {

    /**
     * A JSON object.
     *
     * @param isMap whether it was written from a map, whose keys are data and not the names of a type's parts
     */
    record Obj(Map<String, Node> entries, boolean isMap) implements Node {
        public static final Obj EMPTY = new Obj(Map.of(), false);

        public Obj {
            entries = SmallMap.ifSmall(entries);
        }

        /** The key's value, or a JSON null if there is none. */
        public Node get(String key) {
            return Objects.requireNonNullElse(entries.get(key), Null.VALUE);
        }

        /** The same object with the key set, or removed if there is no value. */
        public Obj with(String key, @Nullable Node value) {
            Map<String, Node> changed = new LinkedHashMap<>(entries);
            changed.compute(key, (unusedKey, unusedValue) -> value);
            return new Obj(changed, isMap);
        }
    }

    record Arr(List<Node> items) implements Node {}

    record Str(String text) implements Node {}

    /** A number as it is spelled, so that nothing is rounded before its type is known. */
    record Num(String text) implements Node {}

    record Bool(boolean value) implements Node {}

    enum Null implements Node {
        /** An empty option, for which a file has no key; or any null that was read. */
        VALUE,
        /** A Kotlin null, which a file must state, or it would be taken for a key that was added since. */
        STATED
    }

    /** The value in a few words, for a message. */
    default String describe() {
        if (this instanceof Str string) {
            return "the string " + Text.quote(string.text);
        }
        if (this instanceof Arr list) {
            return "a list of " + list.items.size();
        }
        return this instanceof Obj ? "an object" : Printer.COMPACT.print(this);
    }

    default Obj asObject() {
        if (this instanceof Obj object) {
            return object;
        }
        throw Fault.wrongType("an object", this);
    }

    default List<Node> asList() {
        if (this instanceof Arr list) {
            return list.items;
        }
        throw Fault.wrongType("a list", this);
    }

    default String asString(String expected) {
        if (this instanceof Str string) {
            return string.text;
        }
        throw Fault.wrongType(expected, this);
    }

    /** The value as it would come back from a file. */
    default Node withoutEmptyOptions() {
        if (this instanceof Obj object) {
            Map<String, Node> entries = new LinkedHashMap<>(object.entries);
            entries.values().removeIf(value -> !object.isMap && value == Null.VALUE);
            entries.replaceAll((key, value) -> value.withoutEmptyOptions());
            return new Obj(entries, object.isMap);
        }
        return this instanceof Arr list
                ? new Arr(list.items.stream().map(Node::withoutEmptyOptions).toList())
                : this;
    }
}
