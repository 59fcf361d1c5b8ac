package games.referee.json.tree;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import io.vavr.control.Option;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads strict JSON, within the {@link Limits}. */
public final class Parser {
    private static final int LONGEST_NUMBER = 100;
    private static final int RECENT_SLOTS = 1021;
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .disable(JsonFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
            // A buffer that a host's thread kept would keep our class loader too.
            .disable(JsonFactory.Feature.USE_THREAD_LOCAL_FOR_BUFFER_RECYCLING)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Limits.SIZE)
                    .maxNumberLength(LONGEST_NUMBER)
                    .build())
            .build();

    private final JsonParser in;

    /** A history repeats a few commands and counts, so the latest value with each hash is used again. */
    private final Node[] recent;

    private Parser(JsonParser in, int slots) {
        this.in = in;
        recent = new Node[slots];
    }

    private interface Pass<T> {
        T run(Parser parser) throws IOException;
    }

    public static Node parse(String text) {
        run(text, parser -> parser.survey(""));
        return build(text);
    }

    /** Reads the value at which a host's own parser stands. That parser's limits and syntax hold, but for the depth. */
    public static Node read(JsonParser in) throws IOException {
        JsonStreamContext start = in.getParsingContext();
        try {
            return new Parser(in, 1).value(in.currentToken(), 0);
        } catch (Fault e) {
            // The host knows the line, and the way to this value.
            String outside = SyntaxErrors.pathOf(start.getParent());
            String path = e.problem().path();
            String inside =
                    path.startsWith(outside) ? path.substring(outside.length()).replaceFirst("^\\.", "") : "";
            throw new Fault(e.problem().code(), inside, e.problem().reason());
        }
    }

    /** Builds the tree only if the text has the key at its top level, so that the wrong large file costs no memory. */
    public static Option<Node> parseIfItHas(String key, String text) {
        return Option.when(run(text, parser -> parser.survey(key)), () -> build(text));
    }

    private static Node build(String text) {
        return run(text, parser -> parser.value(parser.in.nextToken(), 0));
    }

    private static <T> T run(String text, Pass<T> pass) {
        Limits.requireSize(text.length());
        try (JsonParser in =
                FACTORY.createParser(new StringReader(text.startsWith("\ufeff") ? text.substring(1) : text))) {
            try {
                return pass.run(new Parser(in, RECENT_SLOTS));
            } catch (JsonProcessingException e) {
                throw SyntaxErrors.of(e, in);
            }
        } catch (IOException e) {
            throw new UncheckedIOException("Text in memory could not be read", e);
        }
    }

    /** Checks the syntax and the limits while keeping nothing, and says whether the top level has the key. */
    private boolean survey(String key) throws IOException {
        boolean hasKey = false;
        int values = 0;
        int depth = 0;
        do {
            JsonToken token = in.nextToken();
            if (token == null) {
                throw new Fault("cut-off", "", "is empty, but must hold JSON");
            }
            depth += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
            values += token.isStructStart() || token.isScalarValue() ? 1 : 0;
            requireDepth(depth);
            if (values > Limits.VALUES) {
                throw SyntaxErrors.at(in, "too-large", "there are too many values: the limit is " + Limits.VALUES);
            }
            hasKey |= depth == 1 && token == JsonToken.FIELD_NAME && key.equals(in.currentName());
        } while (depth > 0);
        if (in.nextToken() != null) {
            throw SyntaxErrors.at(in, "bad-syntax", "there is more text after the end of the JSON");
        }
        return hasKey;
    }

    private int requireDepth(int depth) {
        if (depth > Limits.DEPTH) {
            throw SyntaxErrors.at(in, "too-deep", "is nested too deeply: the limit is " + Limits.DEPTH + " levels");
        }
        return depth;
    }

    private Node value(JsonToken token, int depth) throws IOException {
        return switch (token) {
            case START_OBJECT -> object(requireDepth(depth + 1));
            case START_ARRAY -> list(requireDepth(depth + 1));
            case VALUE_STRING -> scalar(in.getText(), true);
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> scalar(in.getText(), false);
            case VALUE_TRUE, VALUE_FALSE -> new Node.Bool(token == JsonToken.VALUE_TRUE);
            default -> Node.Null.VALUE;
        };
    }

    private Node object(int depth) throws IOException {
        Map<String, Node> entries = new LinkedHashMap<>(4);
        for (String key = in.nextFieldName(); key != null; key = in.nextFieldName()) {
            if (entries.containsKey(key)) {
                throw SyntaxErrors.at(in, "duplicate-key", "is a duplicate key: give it only once");
            }
            entries.put(key, value(in.nextToken(), depth));
        }
        return entries.isEmpty() ? Node.Obj.EMPTY : new Node.Obj(entries, false);
    }

    private Node list(int depth) throws IOException {
        List<Node> items = new ArrayList<>(2);
        for (JsonToken token = in.nextToken(); token != JsonToken.END_ARRAY; token = in.nextToken()) {
            items.add(value(token, depth));
        }
        return new Node.Arr(List.copyOf(items));
    }

    private Node scalar(String text, boolean isString) {
        int slot = Math.floorMod(text.hashCode(), recent.length);
        boolean isKnown = isString
                ? recent[slot] instanceof Node.Str string && string.text().equals(text)
                : recent[slot] instanceof Node.Num number && number.text().equals(text);
        if (!isKnown) {
            recent[slot] = isString ? new Node.Str(text) : new Node.Num(text);
        }
        return recent[slot];
    }
}
