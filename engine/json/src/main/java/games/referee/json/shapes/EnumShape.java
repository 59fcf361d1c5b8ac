package games.referee.json.shapes;

import games.referee.core.Text;
import games.referee.json.tree.Fault;
import games.referee.json.tree.Node;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** An enum, as the kebab-case names of its constants. */
final class EnumShape implements Shape {
    private final Map<String, Object> constants = new LinkedHashMap<>();
    private final List<Node> names = new ArrayList<>();

    EnumShape(Class<?> type) {
        for (Object constant : type.getEnumConstants()) {
            String name = Text.nameOf(constant);
            if (constants.put(name, constant) != null) {
                throw Fault.unsupported(type.getName() + " has two constants named " + Text.quote(name));
            }
            names.add(new Node.Str(name));
        }
    }

    @Override
    @SuppressWarnings("EnumOrdinal") // It only indexes a table that was made in this run.
    public Node write(Object value) {
        return names.get(((Enum<?>) value).ordinal());
    }

    @Override
    public Object read(Node node) {
        String name = node.asString("a name in a string");
        Object constant = constants.get(Text.kebab(name));
        if (constant == null) {
            throw Fault.invalid(notOneOf(name, constants.keySet()));
        }
        return constant;
    }

    @Override
    public Node fromSetting(String text) {
        return new Node.Str(text);
    }

    static String notOneOf(String name, Collection<String> names) {
        return "must be one of " + String.join(", ", names) + ", but is " + Text.quote(name) + "."
                + Text.didYouMean(name, names);
    }
}
