package games.referee.harness;

import games.referee.core.Text;
import games.referee.json.Json;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.List;

/** A rule set's summary of a level, whatever its type, taken apart by way of its JSON. */
record LevelSummary(Map<String, Object> fields) {
    static LevelSummary of(Object summary) {
        Object tree = JsonTree.read(Json.write(summary), Option.none());
        return new LevelSummary(
                tree instanceof java.util.Map<?, ?> object
                        ? withCountsJoined(
                                LinkedHashMap.<Object, Object>ofAll(object).mapKeys(String::valueOf))
                        : LinkedHashMap.of("summary", tree));
    }

    /** A released record of counts cannot grow, so a summary may go on from {@code blocks} in {@code moreBlocks}. */
    private static Map<String, Object> withCountsJoined(Map<String, Object> fields) {
        Map<String, Object> joined = fields;
        for (String name : fields.keySet()) {
            String more = name.isEmpty() ? "more" : "more" + Character.toUpperCase(name.charAt(0)) + name.substring(1);
            if (fields.getOrElse(name, "") instanceof java.util.Map<?, ?> first
                    && fields.getOrElse(more, "") instanceof java.util.Map<?, ?> rest) {
                Map<Object, Object> counts =
                        LinkedHashMap.<Object, Object>ofAll(first).merge(LinkedHashMap.ofAll(rest));
                joined = joined.remove(more).put(name, counts.toJavaMap());
            }
        }
        return joined;
    }

    /** One field to a line. */
    String table() {
        int width = fields.keysIterator().map(String::length).max().getOrElse(0) + 2;
        return fields.iterator()
                .map(field -> "  " + field._1() + " ".repeat(width - field._1().length()) + words(field._2()))
                .map(Text::printable)
                .mkString("\n");
    }

    private static String words(Object value) {
        if (value instanceof java.util.Map<?, ?> object) {
            return listed(
                    Vector.ofAll(object.entrySet()).map(field -> field.getKey() + " " + words(field.getValue())), ", ");
        }
        if (value instanceof List<?> list) {
            return listed(Vector.ofAll(list).map(LevelSummary::words), "; ");
        }
        return value instanceof Option<?> ? "none" : value.toString();
    }

    private static String listed(Vector<String> parts, String separator) {
        return parts.isEmpty() ? "none" : parts.mkString(separator);
    }
}
