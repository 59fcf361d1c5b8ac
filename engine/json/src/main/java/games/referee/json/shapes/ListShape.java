package games.referee.json.shapes;

import games.referee.json.tree.Fault;
import games.referee.json.tree.JsonPath;
import games.referee.json.tree.Node;
import games.referee.json.tree.Parser;
import games.referee.json.tree.Printer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A sequence or a set, of Vavr or of Java, as a list. */
final class ListShape implements Shape {
    private final Class<?> type;
    private final Shape element;
    private final boolean isSet;
    private final boolean isComparable;

    ListShape(Class<?> type, TypeRef elementType) {
        this.type = type;
        element = Shapes.of(elementType);
        isSet = Set.class.isAssignableFrom(type) || io.vavr.collection.Set.class.isAssignableFrom(type);
        isComparable = Comparable.class.isAssignableFrom(elementType.raw());
    }

    @Override
    public Node write(Object value) {
        List<Node> items = new ArrayList<>();
        for (Object item : (Iterable<?>) value) {
            try {
                items.add(element.writeNullable(item));
            } catch (Fault e) {
                throw e.within(JsonPath.index(items.size()));
            }
        }
        if (isSet && !Containers.keepsOrder(type)) {
            items.sort(Comparator.comparing(Printer.CANONICAL::print));
        }
        return new Node.Arr(items);
    }

    @Override
    public Object read(Node node) {
        Collection<Object> values = isSet ? new LinkedHashSet<>() : new ArrayList<>();
        for (Node item : node.asList()) {
            try {
                if (!values.add(element.read(item))) {
                    throw Fault.invalid("is in the list twice");
                }
            } catch (Fault e) {
                throw e.within(JsonPath.index(values.size()));
            }
        }
        return Containers.collection(type, values, isComparable);
    }

    @Override
    public Node fromSetting(String text) {
        if (text.startsWith("[")) {
            return Parser.parse(text);
        }
        if (text.startsWith("{")) {
            return Parser.parse("[" + text + "]");
        }
        Stream<String> items = text.isEmpty() ? Stream.empty() : Stream.of(text.split(",", -1));
        return new Node.Arr(items.map(item -> element.fromSetting(item.strip())).toList());
    }

    @Override
    public Shape part(String key, Node node) {
        return element;
    }
}
