package games.referee.json;

import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;

/**
 * The keys that a snapshot type had when a history was written, as paths without indexes, such as {@code enemies.hp}.
 * A later release hashes only these, so that old fingerprints still match after the type gains a key.
 */
final class Keys {
    private final Map<String, Keys> children = new TreeMap<>();

    static Keys of(Seq<String> paths) {
        Keys root = new Keys();
        for (String path : paths) {
            Keys keys = root;
            for (String name : path.split("\\.", Limits.DEPTH)) {
                keys = keys.child(name);
            }
        }
        return root;
    }

    private Keys child(String name) {
        return children.computeIfAbsent(name, unused -> new Keys());
    }

    /** Takes in the keys of a snapshot, those of its empty options too. */
    void add(Node node) {
        if (node instanceof Node.Obj object) {
            object.entries().forEach((key, value) -> (object.isMap() ? this : child(key)).add(value));
        } else if (node instanceof Node.Arr list) {
            list.items().forEach(this::add);
        }
    }

    Seq<String> paths() {
        return Vector.ofAll(children.entrySet())
                .flatMap(child -> child.getValue()
                        .paths()
                        .map(path -> child.getKey() + "." + path)
                        .prepend(child.getKey()));
    }

    /** The snapshot without the keys that are not among these. */
    Node select(Node node) {
        if (node instanceof Node.Obj object) {
            Map<String, Node> entries = new LinkedHashMap<>();
            object.entries().forEach((key, value) -> {
                Keys keys = object.isMap() ? this : children.get(key);
                if (keys != null) {
                    entries.put(key, keys.select(value));
                }
            });
            return new Node.Obj(entries, object.isMap());
        }
        return node instanceof Node.Arr list
                ? new Node.Arr(list.items().stream().map(this::select).toList())
                : node;
    }

    /** A value as it would come back from a file. */
    static Node withoutEmptyOptions(Node node) {
        if (node instanceof Node.Obj object) {
            Map<String, Node> entries = new LinkedHashMap<>();
            object.entries().forEach((key, value) -> {
                if (object.isMap() || !(value instanceof Node.Null)) {
                    entries.put(key, withoutEmptyOptions(value));
                }
            });
            return new Node.Obj(entries, object.isMap());
        }
        return node instanceof Node.Arr list
                ? new Node.Arr(
                        list.items().stream().map(Keys::withoutEmptyOptions).toList())
                : node;
    }
}
