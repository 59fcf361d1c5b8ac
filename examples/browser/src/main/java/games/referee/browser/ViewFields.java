package games.referee.browser;

import games.referee.core.DiceExpression;
import games.referee.core.Text;
import io.vavr.Tuple2;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** Any view as lines of text, each under its path, such as {@code seats 2 score}. Records, lists and maps are opened. */
final class ViewFields {
    private static final int MOST_FIELDS = 200;
    private static final int LONGEST = 400;
    private static final String NOTHING = "none";

    private Map<String, String> fields = LinkedHashMap.empty();

    private ViewFields() {}

    static Map<String, String> of(Object view) {
        ViewFields found = new ViewFields();
        found.add("", view);
        return found.fields;
    }

    private void add(String path, @Nullable Object value) {
        if (fields.size() >= MOST_FIELDS) {
            fields = fields.put("…", "and more");
        } else if (value instanceof Option<?> option) {
            add(path, option.getOrNull());
        } else if (value instanceof Map<?, ?> map && !map.isEmpty()) {
            map.forEach((key, each) -> add(path + " " + word(key), each));
        } else if (value instanceof Iterable<?> iterable) {
            addAll(path, List.ofAll(iterable));
        } else if (value instanceof Record record && isCompound(record)) {
            for (Tuple2<String, Object> field : Fields.of(record)) {
                add(path + " " + Text.kebab(field._1()).replace('-', ' '), field._2());
            }
        } else {
            put(path, word(value));
        }
    }

    private void addAll(String path, Seq<?> items) {
        if (items.exists(ViewFields::isCompound)) {
            items.forEachWithIndex((item, index) -> add(path + " " + (index + 1), item));
        } else {
            put(path, items.isEmpty() ? NOTHING : items.map(ViewFields::word).mkString(", "));
        }
    }

    private void put(String path, String text) {
        fields = fields.put(
                path.isEmpty() ? "view" : path.substring(1),
                text.length() > LONGEST ? text.substring(0, LONGEST) + "…" : text);
    }

    private static boolean isCompound(@Nullable Object value) {
        return value instanceof Iterable<?>
                || (value instanceof Record record
                        && !(value instanceof DiceExpression)
                        && !Fields.of(record).isEmpty());
    }

    private static String word(@Nullable Object value) {
        boolean isBareName = value instanceof Enum<?>
                || (value instanceof Record record && Fields.of(record).isEmpty());
        return value == null ? NOTHING : isBareName ? Text.nameOf(value) : value.toString();
    }
}
