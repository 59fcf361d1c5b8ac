package games.referee.harness;

import games.referee.core.Rejection;
import games.referee.json.Json;
import io.vavr.collection.Seq;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.Map;

/** A JSON object for {@code --json}, with its keys in the order that they were put. {@link #toString} writes it. */
public final class JsonLine {
    private final Map<String, Object> fields = new LinkedHashMap<>();

    /** Adds another {@code JsonLine}, or anything that {@link Json} writes. A {@code long} becomes a string. */
    public JsonLine put(String key, Object value) {
        fields.put(key, value instanceof JsonLine nested ? nested.fields : value);
        return this;
    }

    /** Adds a list of objects. */
    public JsonLine putAll(String key, Seq<JsonLine> objects) {
        return put(key, objects.map(object -> object.fields));
    }

    /** Adds {@code rejection}, which has one shape in every command. */
    public JsonLine putRejection(Rejection why) {
        return put("rejection", new JsonLine().put("code", why.code()).put("message", why.message()));
    }

    /** Adds a count as a number. No count comes near the size at which a reader would lose digits. */
    public JsonLine putCount(String key, long count) {
        return put(key, BigDecimal.valueOf(count));
    }

    @Override
    public String toString() {
        return Json.write(fields);
    }
}
