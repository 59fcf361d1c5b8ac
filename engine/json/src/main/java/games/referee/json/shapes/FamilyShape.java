package games.referee.json.shapes;

import games.referee.core.Text;
import games.referee.json.tree.Fault;
import games.referee.json.tree.Node;
import games.referee.json.tree.Parser;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** A sealed family, as objects whose {@code "type"} names the member. The text can only choose among the members. */
public final class FamilyShape implements Shape {
    static final String TYPE = "type";

    private final Map<String, Shape> byName = new TreeMap<>();
    private final Map<Class<?>, String> names = new LinkedHashMap<>();

    FamilyShape(TypeRef family) {
        addMembers(family);
    }

    /** The widest sealed type above this one. */
    static Option<Class<?>> familyOf(Class<?> type) {
        return Vector.<Class<?>>of(type.getInterfaces())
                .appendAll(Option.of(type.getSuperclass()))
                .filter(parent -> !parent.getName().startsWith("java."))
                .flatMap(parent -> familyOf(parent).orElse(Option.when(parent.isSealed(), parent)))
                .headOption();
    }

    private void addMembers(TypeRef family) {
        for (Class<?> member : family.raw().getPermittedSubclasses()) {
            if (names.containsKey(member)) {
                continue;
            }
            if (member.isEnum()) {
                names.put(member, "");
                for (Object constant : member.getEnumConstants()) {
                    add(family, Text.nameOf(constant), new ObjectShape(member, List.of(), values -> constant));
                }
            } else if (member.isSealed() && !ObjectTypes.hasBuilder(member)) {
                addMembers(family.subtype(member));
            } else {
                names.put(member, Text.kebab(member.getSimpleName()));
                add(family, Text.kebab(member.getSimpleName()), Shapes.of(family.subtype(member)));
            }
        }
    }

    private void add(TypeRef family, String name, Shape shape) {
        if (byName.put(name, shape) != null) {
            throw Fault.unsupported(family.raw().getName() + " has two members named " + Text.quote(name));
        }
    }

    @Override
    public Node write(Object value) {
        String name = nameOf(value);
        return tag(name, Objects.requireNonNull(byName.get(name)).write(value).asObject());
    }

    private String nameOf(Object value) {
        if (value instanceof Enum<?>) {
            return Text.nameOf(value);
        }
        String name = names.get(value.getClass());
        return name != null
                ? name
                : Vector.ofAll(names.entrySet())
                        .find(member -> member.getKey().isInstance(value))
                        .get()
                        .getValue();
    }

    /** The JSON of a value, with its own type in front. */
    static Node tagged(Object value, Node node) {
        return tag(Text.nameOf(value), node.asObject());
    }

    static Node tag(String name, Node.Obj parts) {
        if (parts.entries().containsKey(TYPE)) {
            throw Fault.unsupported(Text.quote(name) + " has a part named 'type', but that key names its kind");
        }
        Map<String, Node> entries = new LinkedHashMap<>();
        entries.put(TYPE, new Node.Str(name));
        entries.putAll(parts.entries());
        return new Node.Obj(entries, false);
    }

    @Override
    public Object read(Node node) {
        return memberOf(node).read(node.asObject().with(TYPE, null));
    }

    private Shape memberOf(Node node) {
        Node type = node.asObject().entries().get(TYPE);
        if (type == null) {
            throw new Fault("missing-key", TYPE, "is missing. It is one of " + String.join(", ", byName.keySet()));
        }
        String name = Fault.at(TYPE, () -> type.asString("a string"));
        Shape member = byName.get(name);
        if (member == null) {
            throw Fault.invalid(EnumShape.notOneOf(name, byName.keySet())).within(TYPE);
        }
        return member;
    }

    /** Another member shares nothing with the one in the base. */
    @Override
    public Node merge(Node base, Node over, boolean isWhole) {
        if (!(base instanceof Node.Obj old && over instanceof Node.Obj given)) {
            return over;
        }
        Node type = old.entries().get(TYPE);
        if (type == null || !type.equals(given.entries().getOrDefault(TYPE, type))) {
            return over;
        }
        return memberOf(old)
                .merge(old.with(TYPE, null), given, isWhole)
                .asObject()
                .with(TYPE, type);
    }

    @Override
    public Node fromSetting(String text) {
        return text.startsWith("{") ? Parser.parse(text) : tag(text, Node.Obj.EMPTY);
    }

    @Override
    public Shape part(String key, Node node) {
        return key.equals(TYPE) ? Shapes.of(String.class) : memberOf(node).part(key, node);
    }

    /** Any value as a member of a family, whether or not it is one. */
    public static Node event(Object event) {
        if (event instanceof Enum<?>) {
            return tagged(event, Node.Obj.EMPTY);
        }
        Node node = Shapes.write(event);
        String name = ObjectTypes.declarationOf(event.getClass())
                .getOrElse(event.getClass())
                .getSimpleName();
        return tag(
                Text.kebab(name),
                node instanceof Node.Obj object && !object.isMap() ? object : Node.Obj.EMPTY.with("value", node));
    }
}
