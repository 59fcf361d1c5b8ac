package games.referee.json;

import io.vavr.control.Either;
import java.io.ByteArrayInputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A JSON text that can be read more than once.
 *
 * @param name its name in messages; empty unless it is a file
 * @param loader fetches the text, within the limit on size, and gives a maker of readers
 */
record Source(String name, Supplier<Supplier<Reader>> loader) {
    static Source of(String text) {
        return new Source("", () -> {
            Limits.requireSize(text.length());
            String unmarked = text.startsWith("\ufeff") ? text.substring(1) : text;
            return () -> new StringReader(unmarked);
        });
    }

    static Source of(byte[] bytes) {
        return new Source("", () -> readersOf(bytes));
    }

    static Source of(Path file) {
        return new Source(file.toString(), () -> readersOf(Disk.read(file)));
    }

    /** Parses a save or a replay and hands it to {@code reader}. Every fault comes back as a value that names the source. */
    <T> Either<JsonProblem, T> read(Function<Node.Obj, T> reader) {
        return JsonException.caught(
                name, () -> reader.apply(Parser.parse(loader.get(), true).asObject()));
    }

    Node parse() {
        return Parser.parse(loader.get(), false);
    }

    private static Supplier<Reader> readersOf(byte[] bytes) {
        Limits.requireSize(bytes.length);
        Charset charset = charsetOf(bytes);
        byte[] mark = "\ufeff".getBytes(charset);
        int skip = Arrays.equals(mark, Arrays.copyOf(bytes, mark.length)) ? mark.length : 0;
        requireWellFormed(bytes, charset);
        return () -> new InputStreamReader(new ByteArrayInputStream(bytes, skip, bytes.length - skip), charset);
    }

    /** JSON begins with an ASCII character, so UTF-16 shows even without a byte order mark. */
    private static Charset charsetOf(byte[] bytes) {
        int first = bytes.length < 2 ? -1 : (bytes[0] & 0xff) << 8 | (bytes[1] & 0xff);
        if (first == 0xfeff || (first > 0 && bytes[0] == 0)) {
            return StandardCharsets.UTF_16BE;
        }
        return first == 0xfffe || (first > 0 && bytes[1] == 0) ? StandardCharsets.UTF_16LE : StandardCharsets.UTF_8;
    }

    /** A character that is cut off at the very end is left to the parser, which says that the text is cut off. */
    private static void requireWellFormed(byte[] bytes, Charset charset) {
        CharsetDecoder decoder = charset.newDecoder();
        ByteBuffer in = ByteBuffer.wrap(bytes);
        CharBuffer out = CharBuffer.allocate(4096);
        int line = 1;
        int column = 1;
        CoderResult result;
        do {
            result = decoder.decode(in, out.clear(), false);
            for (int i = 0; i < out.position(); i++) {
                boolean endsLine = out.get(i) == '\n';
                line += endsLine ? 1 : 0;
                column = endsLine ? 1 : column + 1;
            }
        } while (result.isOverflow());
        if (result.isError()) {
            String reason = "this is not " + charset.name() + " text. Save the file as UTF-8.";
            throw new JsonException(new JsonProblem("bad-encoding", "", reason).at(line, column));
        }
    }
}
