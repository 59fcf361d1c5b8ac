package games.referee.json.tree;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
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
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Limits.SIZE)
                    .maxNumberLength(LONGEST_NUMBER)
                    .build())
            .build();

    private final JsonParser in;

    /** A history repeats a few commands and counts, so the latest value with each hash is used again. */
    private final Node[] recent = new Node[RECENT_SLOTS];

    private Parser(JsonParser in) {
        this.in = in;
    }

    private interface Pass<T> {
        T run(Parser parser) throws IOException;
    }

    public static Node parse(String text) {
        run(text, parser -> parser.survey(""));
        return build(text);
    }

    /** Builds the tree only if the text has the key at its top level, so that the wrong large file costs no memory. */
    public static Option<Node> parseIfItHas(String key, String text) {
        return Option.when(run(text, parser -> parser.survey(key)), () -> build(text));
    }

    private static Node build(String text) {
        return run(text, parser -> parser.value(parser.in.nextToken()));
    }

    private static <T> T run(String text, Pass<T> pass) {
        Limits.requireSize(text.length());
        try (JsonParser in =
                FACTORY.createParser(new StringReader(text.startsWith("\ufeff") ? text.substring(1) : text))) {
            try {
                return pass.run(new Parser(in));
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
            if (depth > Limits.DEPTH) {
                throw SyntaxErrors.at(in, "too-deep", "is nested too deeply: the limit is " + Limits.DEPTH + " levels");
            }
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

    private Node value(JsonToken token) throws IOException {
        return switch (token) {
            case START_OBJECT -> object();
            case START_ARRAY -> list();
            case VALUE_STRING -> scalar(in.getText(), true);
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> scalar(in.getText(), false);
            case VALUE_TRUE, VALUE_FALSE -> new Node.Bool(token == JsonToken.VALUE_TRUE);
            default -> Node.Null.VALUE;
        };
    }

    private Node object() throws IOException {
        Map<String, Node> entries = new LinkedHashMap<>(4);
        for (String key = in.nextFieldName(); key != null; key = in.nextFieldName()) {
            if (entries.containsKey(key)) {
                throw SyntaxErrors.at(in, "duplicate-key", "is a duplicate key: give it only once");
            }
            entries.put(key, value(in.nextToken()));
        }
        return entries.isEmpty() ? Node.Obj.EMPTY : new Node.Obj(entries, false);
    }

    private Node list() throws IOException {
        List<Node> items = new ArrayList<>(2);
        for (JsonToken token = in.nextToken(); token != JsonToken.END_ARRAY; token = in.nextToken()) {
            items.add(value(token));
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
