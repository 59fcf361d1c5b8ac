package games.referee.json.shapes;

import games.referee.json.tree.Fault;
import games.referee.json.tree.Node;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Reads a value as it is shown to hosts, which is looser than a file holds it: an empty option is a null, and whether a
 * value has a {@code "type"} depends on how it was declared where it was written.
 */
public final class Shown {
    private Shown() {}

    public static Object read(Shape shape, Node node) {
        return shape.read(stored(shape, node));
    }

    /** What does not fit is left as it is, for the shape to refuse with its place. */
    private static Node stored(Shape shape, Node node) {
        if (shape instanceof OptionShape option) {
            return stored(option.inner(), node);
        }
        if (shape instanceof ListShape && node instanceof Node.Arr list) {
            Shape element = shape.part("", node);
            return new Node.Arr(
                    list.items().stream().map(item -> stored(element, item)).toList());
        }
        if (shape instanceof FamilyShape && node instanceof Node.Str constant) {
            return FamilyShape.tag(constant.text(), Node.Obj.EMPTY);
        }
        return node instanceof Node.Obj object ? storedObject(shape, object) : node;
    }

    private static Node storedObject(Shape shape, Node.Obj object) {
        Node type = object.get(FamilyShape.TYPE);
        if (shape instanceof EnumShape
                && type instanceof Node.Str
                && object.entries().size() == 1) {
            return type;
        }
        Map<String, Node> entries = new LinkedHashMap<>();
        object.entries().forEach((key, value) -> {
            Shape part = Fault.caught(() -> shape.part(key, object)).getOrNull();
            if (part == null) {
                if (!(key.equals(FamilyShape.TYPE) && shape instanceof ObjectShape own && own.isNamed(value))) {
                    entries.put(key, value);
                }
            } else if (!(value instanceof Node.Null && part instanceof OptionShape) || shape instanceof MapShape) {
                entries.put(key, stored(part, value));
            }
        });
        return new Node.Obj(entries, false);
    }
}
