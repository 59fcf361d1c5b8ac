package games.referee.server;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import games.referee.core.Text;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** A JSON object that a client sent. Whatever is wrong with it is a {@link Refusal} that names the field. */
final class Body {
    static final JsonMapper JSON = JsonMapper.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS, DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .build();

    /** A database would refuse these or change them, and then the table would not replay. */
    private static final Pattern UNSTORABLE = Pattern.compile("[\\x00\\p{Cs}]");

    private final JsonNode object;

    private Body(JsonNode object) {
        this.object = object;
    }

    static Body read(String json, String... fields) {
        JsonNode object = tree(json);
        if (!object.isObject()) {
            throw Refusal.badRequest("Send a JSON object, with the fields " + String.join(", ", fields) + ".");
        }
        List<String> known = List.of(fields);
        object.fieldNames().forEachRemaining(name -> {
            if (!known.contains(name)) {
                throw Refusal.badRequest("There is no field " + Text.quote(name) + "." + Text.didYouMean(name, known)
                        + known.mkString(" The fields are ", ", ", "."));
            }
        });
        return new Body(object);
    }

    static JsonNode tree(String json) {
        try {
            return JSON.readTree(json);
        } catch (JsonProcessingException e) {
            JsonLocation at = e.getLocation();
            throw Refusal.badRequest("Bad JSON"
                    + (at == null ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr()) + ": "
                    + e.getOriginalMessage());
        }
    }

    Option<JsonNode> optional(String name, Predicate<JsonNode> fits, String kind) {
        Option<JsonNode> value = Option.of(object.get(name)).filter(node -> !node.isNull());
        if (!value.forAll(fits)) {
            throw Refusal.badRequest(name + " must be " + kind + ".");
        }
        return value;
    }

    Option<String> optionalText(String name, int longest) {
        return optional(
                        name,
                        node -> node.isTextual()
                                && node.asText().length() <= longest
                                && !UNSTORABLE.matcher(node.asText()).find(),
                        "text of at most " + longest + " characters, with no NUL or half of a surrogate pair")
                .map(JsonNode::asText);
    }

    String text(String name, int longest) {
        return optionalText(name, longest).filter(text -> !text.isEmpty()).getOrElseThrow(() -> missing(name));
    }

    String textOrNumber(String name, int longest) {
        return object.path(name).isNumber() ? String.valueOf(number(name)) : text(name, longest);
    }

    Option<Long> optionalNumber(String name) {
        return optional(name, node -> node.isIntegralNumber() && node.canConvertToLong(), "a whole number")
                .map(JsonNode::asLong);
    }

    long number(String name) {
        return optionalNumber(name).getOrElseThrow(() -> missing(name));
    }

    boolean flag(String name) {
        return optional(name, JsonNode::isBoolean, "true or false").exists(JsonNode::asBoolean);
    }

    private static Refusal missing(String name) {
        return Refusal.badRequest(name + " is missing.");
    }
}
