package games.referee.harness;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import games.referee.core.Text;
import games.referee.json.Json;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.io.IOException;
import java.io.UncheckedIOException;

/** A rule set's summary of a level, whatever its type, taken apart by way of its JSON. */
record Summary(Map<String, Object> fields) {
    static Summary of(Object summary) {
        try (JsonParser parser = new JsonFactory().createParser(Json.write(summary))) {
            return new Summary(
                    parser.nextToken() == JsonToken.START_OBJECT
                            ? object(parser)
                            : LinkedHashMap.of("summary", value(parser)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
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
        if (value instanceof Iterable<?> parts && !parts.iterator().hasNext()) {
            return "none";
        }
        if (value instanceof Map<?, ?> object) {
            return object.iterator()
                    .map(field -> field._1() + " " + words(field._2()))
                    .mkString(", ");
        }
        return value instanceof Seq<?> list ? list.map(Summary::words).mkString("; ") : value.toString();
    }

    private static Map<String, Object> object(JsonParser parser) throws IOException {
        Map<String, Object> fields = LinkedHashMap.empty();
        for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
            parser.nextToken();
            fields = fields.put(key, value(parser));
        }
        return fields;
    }

    private static Seq<Object> list(JsonParser parser) throws IOException {
        Seq<Object> items = Vector.empty();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            items = items.append(value(parser));
        }
        return items;
    }

    private static Object value(JsonParser parser) throws IOException {
        return switch (parser.currentToken()) {
            case START_OBJECT -> object(parser);
            case START_ARRAY -> list(parser);
            case VALUE_STRING -> parser.getText();
            case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
            case VALUE_NULL -> Option.none();
            default -> parser.getDecimalValue();
        };
    }
}
