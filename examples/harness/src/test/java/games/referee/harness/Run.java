package games.referee.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.List;

/** One run of the harness within the test's process. Arguments may be paths or numbers as well as text. */
public record Run(int exitCode, String out, String err) {
    private static final ObjectMapper JSON = new ObjectMapper();

    /** Runs with no input. */
    public static Run of(Object... arguments) {
        return typing("", arguments);
    }

    /** Runs with the text piped in. */
    public static Run typing(String input, Object... arguments) {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        Io io = Io.of(new ByteArrayInputStream(input.getBytes(UTF_8)), out, err);
        int exitCode =
                Harness.run(io, Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new));
        return new Run(exitCode, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** Each line of the output, as JSON. */
    public List<JsonNode> json() {
        return out.lines().map(Run::parse).toList();
    }

    /** The last line of the output, as JSON. */
    public JsonNode last() {
        return parse(out.lines().reduce((earlier, later) -> later).orElseThrow(() -> new AssertionError(err)));
    }

    /** Reads JSON, or fails the test. */
    public static JsonNode parse(String text) {
        try {
            return JSON.readTree(text);
        } catch (JsonProcessingException e) {
            throw new AssertionError("Not JSON: " + text, e);
        }
    }
}
