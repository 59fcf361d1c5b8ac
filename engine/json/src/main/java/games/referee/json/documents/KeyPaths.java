package games.referee.json.documents;

import games.referee.json.tree.Fault;
import games.referee.json.tree.JsonPath;
import games.referee.json.tree.Limits;
import games.referee.json.tree.Node;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;

/**
 * The keys that a config or a snapshot had when a file was written, as paths without indexes, such as
 * {@code enemies.hp}. They let a later release tell a key that the type has gained, which takes its default and is not
 * hashed, from a lost one.
 */
final class KeyPaths {
    /** Ends the path of an option that was empty somewhere, and so may have no key. */
    static final String EMPTY = "?";

    private final Map<String, KeyPaths> children = new TreeMap<>();
    private boolean wasEmpty;

    static KeyPaths of(Seq<String> paths) {
        KeyPaths root = new KeyPaths();
        for (String path : paths) {
            KeyPaths keys = root;
            for (String name : path.replace(EMPTY, "").split("\\.", Limits.DEPTH)) {
                keys = keys.child(name);
            }
            keys.wasEmpty = path.endsWith(EMPTY);
        }
        return root;
    }

    static KeyPaths in(Node snapshot) {
        KeyPaths keys = new KeyPaths();
        keys.add(snapshot);
        return keys;
    }

    private KeyPaths child(String name) {
        return children.computeIfAbsent(name, unused -> new KeyPaths());
    }

    /** Takes in the keys of a snapshot, those of its empty options too. */
    void add(Node node) {
        if (node instanceof Node.Obj object) {
            object.entries().forEach((key, value) -> (object.isMap() ? this : child(key)).add(value));
        } else if (node instanceof Node.Arr list) {
            list.items().forEach(this::add);
        }
        wasEmpty |= node instanceof Node.Null;
    }

    Seq<String> paths() {
        return Vector.ofAll(children.entrySet())
                .flatMap(child -> child.getValue()
                        .paths()
                        .map(path -> child.getKey() + "." + path)
                        .prepend(child.getKey() + (child.getValue().wasEmpty ? EMPTY : "")));
    }

    /** The snapshot without the keys that are not among these. */
    Node select(Node node) {
        if (node instanceof Node.Obj object) {
            Map<String, Node> entries = new LinkedHashMap<>();
            object.entries().forEach((key, value) -> {
                KeyPaths keys = object.isMap() ? this : children.get(key);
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

    /**
     * Fails if one of these keys was filled in by a default.
     *
     * @param given a config or a snapshot as it was stored
     * @param whole the value that was read from it, written again
     */
    void requireAll(Node given, Node whole) {
        if (given instanceof Node.Obj stored && whole instanceof Node.Obj object) {
            object.entries().forEach((key, value) -> {
                KeyPaths keys = object.isMap() ? this : children.get(key);
                Node item = stored.entries().get(key);
                if (keys != null && item != null) {
                    keys.requireAll(item, value, JsonPath.key(key));
                } else if (keys != null && !object.isMap() && !(keys.wasEmpty && value instanceof Node.Null)) {
                    throw Fault.missing(key);
                }
            });
        } else if (given instanceof Node.Arr stored && whole instanceof Node.Arr list) {
            for (int i = 0; i < Math.min(stored.items().size(), list.items().size()); i++) {
                requireAll(stored.items().get(i), list.items().get(i), JsonPath.index(i));
            }
        }
    }

    private void requireAll(Node given, Node whole, String path) {
        try {
            requireAll(given, whole);
        } catch (Fault e) {
            throw e.within(path);
        }
    }
}
