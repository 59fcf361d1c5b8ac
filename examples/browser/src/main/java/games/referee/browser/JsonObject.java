package games.referee.browser;

import games.referee.core.Text;
import io.vavr.collection.Seq;
import java.util.function.Function;

/** Writes a JSON object. It stands in for {@code referee-json}, which needs reflection. It takes no {@code long}. */
final class JsonObject {
    private final StringBuilder members = new StringBuilder();

    /** An object whose {@code type} names the class of an action or an event. */
    static JsonObject typed(Object value) {
        return new JsonObject().put("type", Text.nameOf(value));
    }

    JsonObject put(String key, String text) {
        return member(key, quoted(text));
    }

    JsonObject put(String key, Enum<?> constant) {
        return put(key, Text.nameOf(constant));
    }

    JsonObject put(String key, int number) {
        return member(key, String.valueOf(number));
    }

    JsonObject put(String key, boolean flag) {
        return member(key, String.valueOf(flag));
    }

    JsonObject put(String key, JsonObject object) {
        return member(key, object.toString());
    }

    JsonObject at(int x, int y) {
        return put("x", x).put("y", y);
    }

    JsonObject texts(String key, Seq<String> texts) {
        return member(key, texts.map(JsonObject::quoted).mkString("[", ",", "]"));
    }

    <T> JsonObject list(String key, Seq<T> items, Function<T, JsonObject> write) {
        return member(key, items.map(write).mkString("[", ",", "]"));
    }

    private JsonObject member(String key, String json) {
        members.append(members.length() == 0 ? "\"" : ",\"")
                .append(key)
                .append("\":")
                .append(json);
        return this;
    }

    static String quoted(String text) {
        StringBuilder json = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ') {
                json.append(c < 0x10 ? "\\u000" : "\\u00").append(Integer.toHexString(c));
            } else {
                json.append(c == '"' || c == '\\' ? "\\" : "").append(c);
            }
        }
        return json.append('"').toString();
    }

    @Override
    public String toString() {
        return "{" + members + "}";
    }
}
