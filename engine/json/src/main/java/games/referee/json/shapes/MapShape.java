package games.referee.json.shapes;

import games.referee.json.tree.Fault;
import games.referee.json.tree.JsonPath;
import games.referee.json.tree.Node;
import games.referee.json.tree.Parser;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;

/** A map, of Vavr or of Java, as an object. Its keys are strings, enums or numbers. */
record MapShape(Class<?> type, Shape keys, Shape values) implements Shape {
    @Override
    public Node write(Object value) {
        Map<String, Node> entries = Containers.keepsOrder(type) ? new LinkedHashMap<>() : new TreeMap<>();
        BiConsumer<Object, Object> add = (key, item) -> {
            String name = nameOf(key);
            entries.put(name, Fault.at(JsonPath.key(name), () -> values.writeNullable(item)));
        };
        if (value instanceof Map<?, ?> map) {
            map.forEach(add);
        } else {
            ((io.vavr.collection.Map<?, ?>) value).forEach(entry -> add.accept(entry._1(), entry._2()));
        }
        return new Node.Obj(entries, true);
    }

    private String nameOf(Object key) {
        Node node = keys.writeNullable(key);
        if (node instanceof Node.Str string) {
            return string.text();
        }
        if (node instanceof Node.Num || node instanceof Node.Bool) {
            return node.describe();
        }
        throw Fault.unsupported("a map's keys must be strings, enums or numbers, but one is " + node.describe());
    }

    @Override
    public Object read(Node node) {
        Map<Object, Object> entries = new LinkedHashMap<>();
        node.asObject().entries().forEach((name, item) -> {
            try {
                if (entries.put(keys.read(keys.fromSetting(name)), values.read(item)) != null) {
                    throw new Fault("duplicate-key", "", "is a duplicate key: give it only once");
                }
            } catch (Fault e) {
                throw e.within(JsonPath.key(name));
            }
        });
        return Containers.map(type, entries);
    }

    @Override
    public Node merge(Node base, Node over, boolean isWhole) {
        if (!(base instanceof Node.Obj old && over instanceof Node.Obj given)) {
            return over;
        }
        Map<String, Node> merged = new LinkedHashMap<>(isWhole ? Map.of() : old.entries());
        Set<String> seen = new HashSet<>();
        given.entries().forEach((spelling, item) -> {
            String name = spelled(spelling);
            if (!seen.add(name)) {
                throw new Fault("duplicate-key", JsonPath.key(name), "is a duplicate key: give it only once");
            }
            merged.put(name, values.merge(old.entries().getOrDefault(name, Node.Null.VALUE), item, isWhole));
        });
        return new Node.Obj(merged, true);
    }

    /** The key as it would be written; or as it is, if it is not a valid key. */
    String spelled(String name) {
        return Fault.caught(() -> nameOf(keys.read(keys.fromSetting(name)))).getOrElse(name);
    }

    @Override
    public Node fromSetting(String text) {
        return text.isEmpty() ? Node.Obj.EMPTY : Parser.parse(text);
    }

    @Override
    public Shape part(String key, Node node) {
        return values;
    }
}
