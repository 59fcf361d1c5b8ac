package games.referee.json.shapes;

import games.referee.core.Text;
import games.referee.json.tree.Fault;
import games.referee.json.tree.JsonPath;
import games.referee.json.tree.Limits;
import games.referee.json.tree.Node;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Follows the path in a {@code KEY=VALUE} setting through a config's JSON. */
public final class Settings {
    private static final Pattern STEP = Pattern.compile("\\G(?:(?:^|(?<!^)\\.)([^.\\[\\]]+)|\\[([^\\[\\]]+)\\])");
    private static final Pattern INDEX = Pattern.compile("[0-9]{1,9}");

    private Settings() {}

    public static Node apply(Shape shape, Node config, String setting) {
        int equals = setting.indexOf('=');
        List<String> path =
                equals < 0 ? List.of() : split(setting.substring(0, equals).strip());
        if (path.isEmpty()) {
            throw new Fault(
                    "bad-setting", "", Text.quote(setting) + " is not KEY=VALUE, with a key such as a, a.b or a[0].b");
        }
        return set(shape, config, path, setting.substring(equals + 1).strip());
    }

    public static Option<Node> find(Node config, String key) {
        List<String> path = split(key);
        Option<Node> found = Option.when(!path.isEmpty(), config);
        for (String step : path) {
            found = found.flatMap(node -> node instanceof Node.Arr list
                    ? Option.when(
                            indexOf(step) < list.items().size(),
                            () -> list.items().get(indexOf(step)))
                    : Option.of(
                            node instanceof Node.Obj object ? object.entries().get(step) : null));
        }
        return found;
    }

    /** The steps of a path; none if it is malformed. */
    private static List<String> split(String key) {
        List<String> path = new ArrayList<>();
        Matcher step = STEP.matcher(key);
        int end = 0;
        while (path.size() < Limits.DEPTH && step.find()) {
            path.add(step.group(step.group(1) == null ? 2 : 1));
            end = step.end();
        }
        return end == key.length() ? path : List.of();
    }

    private static Node set(Shape declared, Node node, List<String> path, String text) {
        if (path.isEmpty()) {
            Node value = declared.fromSetting(text);
            if (value instanceof Node.Null && !text.isEmpty()) {
                throw new Fault("null-value", "", "must not be null. An empty value clears it.");
            }
            return text.isEmpty() ? value : declared.merge(node, value, false);
        }
        Shape shape = declared instanceof OptionShape option ? option.inner() : declared;
        String key = shape instanceof MapShape map ? map.spelled(path.get(0)) : path.get(0);
        List<String> rest = path.subList(1, path.size());
        if (shape instanceof ListShape) {
            return setItem(
                    shape.part(key, node), node instanceof Node.Null ? List.of() : node.asList(), key, rest, text);
        }
        Node.Obj object = node instanceof Node.Obj given ? given : Node.Obj.EMPTY;
        Shape part = shape.part(key, object);
        if (rest.isEmpty() && shape instanceof ObjectShape own && own.isNull(key, text)) {
            return object.with(key, null);
        }
        Node old = object.entries().getOrDefault(key, Node.Null.VALUE);
        Node value = Fault.at(JsonPath.key(key), () -> set(part, old, rest, text));
        if (shape instanceof FamilyShape && key.equals(FamilyShape.TYPE) && !value.equals(old)) {
            return Node.Obj.EMPTY.with(key, value);
        }
        return object.with(key, value instanceof Node.Null ? null : value);
    }

    private static Node setItem(Shape element, List<Node> old, String key, List<String> rest, String text) {
        int index = indexOf(key);
        if (index > old.size()) {
            throw new Fault(
                    "bad-setting",
                    "",
                    "is a list of " + old.size() + ", so " + Text.quote(key) + " must be an index from 0. Index "
                            + old.size() + " adds to it.");
        }
        List<Node> items = new ArrayList<>(old);
        if (index == old.size()) {
            items.add(Node.Null.VALUE);
        }
        items.set(index, Fault.at(JsonPath.index(index), () -> set(element, items.get(index), rest, text)));
        return new Node.Arr(items);
    }

    private static int indexOf(String step) {
        return INDEX.matcher(step).matches() ? Integer.parseInt(step) : Integer.MAX_VALUE;
    }
}
