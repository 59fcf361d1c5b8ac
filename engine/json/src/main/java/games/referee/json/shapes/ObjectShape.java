package games.referee.json.shapes;

import games.referee.core.Text;
import games.referee.json.tree.Fault;
import games.referee.json.tree.JsonPath;
import games.referee.json.tree.Node;
import games.referee.json.tree.Parser;
import io.vavr.Lazy;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** A record, a data class or an Immutables type, as an object with a key for each part. */
final class ObjectShape implements Shape {
    /** One part. Its shape is found when it is first needed, as a type may hold itself. */
    record Part(String name, UnaryOperator<Object> getter, Lazy<Shape> shape, boolean mayBeNull) {
        Node write(Object holder) {
            Object value = getter.apply(holder);
            return value == null && mayBeNull ? Node.Null.STATED : shape.get().writeNullable(value);
        }
    }

    private final String name;
    private final Map<String, Part> parts = new LinkedHashMap<>();
    private final Function<Map<String, Object>, Object> maker;

    /** {@code maker} is given the parts that the text has, and an empty option for each that it lacks. */
    ObjectShape(Class<?> type, List<Part> parts, Function<Map<String, Object>, Object> maker) {
        name = Text.kebab(type.getSimpleName());
        parts.forEach(part -> this.parts.put(part.name, part));
        this.maker = maker;
    }

    /** Whether this is the {@code "type"} that its values have in a family, or as events. */
    boolean isNamed(Node type) {
        return type.equals(new Node.Str(name));
    }

    @Override
    public Node write(Object value) {
        Map<String, Node> entries = new LinkedHashMap<>();
        for (Part part : parts.values()) {
            entries.put(part.name, Fault.at(part.name, () -> part.write(value)));
        }
        return new Node.Obj(entries, false);
    }

    @Override
    public Object read(Node node) {
        Map<String, Node> entries = node.asObject().entries();
        entries.keySet().forEach(this::partNamed);
        Map<String, Object> values = new LinkedHashMap<>();
        for (Part part : parts.values()) {
            try {
                Node given = entries.get(part.name);
                Shape shape = part.shape.get();
                if (given instanceof Node.Null && shape instanceof OptionShape) {
                    throw new Fault("null-value", "", "must not be null. Leave the key out for no value.");
                }
                boolean isNull = given == null || (given instanceof Node.Null && part.mayBeNull);
                if (!isNull || shape instanceof OptionShape) {
                    values.put(part.name, shape.read(given == null ? Node.Null.VALUE : given));
                }
            } catch (Fault e) {
                throw e.within(part.name);
            }
        }
        return maker.apply(values);
    }

    @Override
    public Node merge(Node base, Node over, boolean isWhole) {
        if (!(base instanceof Node.Obj old && over instanceof Node.Obj given)) {
            return over;
        }
        Map<String, Node> merged = new LinkedHashMap<>(given.entries());
        old.entries().forEach((key, kept) -> {
            Shape shape = partNamed(key).shape.get();
            Node item = given.entries().get(key);
            if (item != null) {
                merged.put(key, Fault.at(key, () -> shape.merge(kept, item, isWhole)));
            } else if (!(isWhole && shape instanceof OptionShape)) {
                merged.put(key, kept);
            }
        });
        return new Node.Obj(merged, false);
    }

    @Override
    public Node fromSetting(String text) {
        if (!text.startsWith("{")) {
            throw new Fault(
                    "wrong-type",
                    "",
                    "has parts. Give it as JSON, or set one of: " + String.join(", ", parts.keySet()));
        }
        return Parser.parse(text);
    }

    @Override
    public Shape part(String key, Node node) {
        return partNamed(key).shape.get();
    }

    /** Whether a setting is Kotlin's {@code null}. For a string it is that word. */
    boolean isNull(String key, String text) {
        Part part = partNamed(key);
        return text.equals("null") && part.mayBeNull && !part.shape.get().equals(Shapes.of(String.class));
    }

    private Part partNamed(String key) {
        Part part = parts.get(key);
        if (part == null) {
            String near = Text.didYouMean(key, parts.keySet());
            String all = parts.isEmpty()
                    ? " There are none here."
                    : " The keys are: " + String.join(", ", parts.keySet()) + ".";
            throw new Fault("unknown-key", JsonPath.key(key), "is an unknown key." + (near.isEmpty() ? all : near));
        }
        return part;
    }
}
