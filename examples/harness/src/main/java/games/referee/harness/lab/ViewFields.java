package games.referee.harness.lab;

import games.referee.harness.JsonTree;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * Any view as named fields with short values, such as {@code enemies[#3].hp = 10}, so that two views can be compared.
 * It knows no game, only JSON habits: {@code id} or {@code name} tells the items of a list apart, and {@code x} and
 * {@code y} are one position.
 */
final class ViewFields {
    static final String NONE = "none";

    private static final int LONGEST_INLINE_LIST = 60;

    private final Map<String, String> fields = new LinkedHashMap<>();

    private ViewFields() {}

    static Map<String, String> of(String viewJson) {
        ViewFields flat = new ViewFields();
        flat.add("", JsonTree.read(viewJson, NONE));
        return flat.fields;
    }

    /**
     * Cuts a view's compact JSON into objects that have the same fields between them: one for each member that is an
     * object or a list, and one for the rest. It parses nothing, which is what makes it quick.
     */
    static List<String> parts(String viewJson) {
        if (!viewJson.startsWith("{")) {
            return List.of(viewJson);
        }
        List<String> parts = new ArrayList<>();
        StringJoiner scalars = new StringJoiner(",", "{", "}");
        char[] text = viewJson.toCharArray();
        boolean isQuoted = false;
        for (int i = 1, start = 1, depth = 0; i < text.length; i++) {
            char next = text[i];
            if (isQuoted || next == '"') {
                isQuoted ^= next == '"';
                i += next == '\\' ? 1 : 0;
            } else if (depth == 0 && (next == ',' || next == '}')) {
                String member = viewJson.substring(start, i);
                if (member.endsWith("}") || member.endsWith("]")) {
                    parts.add("{" + member + "}");
                } else {
                    scalars.add(member);
                }
                start = i + 1;
            } else {
                depth += next == '{' || next == '[' ? 1 : next == '}' || next == ']' ? -1 : 0;
            }
        }
        parts.add(scalars.toString());
        return parts;
    }

    private void add(String path, Object value) {
        if (value instanceof Map<?, ?> object) {
            addObject(path, object);
        } else if (value instanceof List<?> list) {
            addList(path, list);
        } else if (!value.equals(NONE)) {
            fields.put(path.isEmpty() ? "view" : path, value.toString());
        }
    }

    private void addObject(String path, Map<?, ?> object) {
        String prefix = path.isEmpty() ? "" : path + ".";
        boolean hasPosition = isScalar(object.get("x")) && isScalar(object.get("y"));
        if (hasPosition) {
            fields.put(prefix + "x,y", "(" + object.get("x") + ", " + object.get("y") + ")");
        }
        object.forEach((key, value) -> {
            if (!hasPosition || !(key.equals("x") || key.equals("y"))) {
                add(prefix + key, value);
            }
        });
    }

    private void addList(String path, List<?> list) {
        for (String key : List.of("id", "name")) {
            List<Object> keys = list.stream()
                    .<Object>map(item -> item instanceof Map<?, ?> object ? object.get(key) : null)
                    .distinct()
                    .toList();
            if (keys.size() == list.size() && keys.stream().allMatch(ViewFields::isScalar)) {
                for (int i = 0; i < list.size(); i++) {
                    Map<?, ?> rest = new LinkedHashMap<>((Map<?, ?>) list.get(i));
                    if (rest.size() > 1) {
                        rest.remove(key);
                    }
                    add(path + "[" + (key.equals("id") ? "#" : "") + keys.get(i) + "]", rest);
                }
                return;
            }
        }
        if (list.stream().allMatch(ViewFields::isPosition)) {
            // A list of bare cells is a set: by index, one new cell would seem to move all the others.
            add(path + " (count)", String.valueOf(list.size()));
        } else if (list.stream().allMatch(ViewFields::isScalar)
                && list.toString().length() <= LONGEST_INLINE_LIST) {
            add(path, list.toString());
        } else {
            for (int i = 0; i < list.size(); i++) {
                add(path + "[" + i + "]", list.get(i));
            }
        }
    }

    private static boolean isScalar(@Nullable Object value) {
        return value != null && !(value instanceof Map) && !(value instanceof List);
    }

    private static boolean isPosition(Object item) {
        return item instanceof Map<?, ?> object
                && object.size() == 2
                && object.containsKey("x")
                && object.containsKey("y");
    }
}
