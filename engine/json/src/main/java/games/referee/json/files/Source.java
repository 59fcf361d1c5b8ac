package games.referee.json.files;

import games.referee.json.tree.Fault;
import games.referee.json.tree.Limits;
import games.referee.json.tree.Problem;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.function.Supplier;

/**
 * Where a JSON text comes from.
 *
 * @param name its name in messages; empty unless it is a file
 */
public record Source(String name, Supplier<String> text) {
    public static Source of(String text) {
        return new Source("", () -> text);
    }

    public static Source of(byte[] bytes) {
        return new Source("", () -> decode(bytes));
    }

    public static Source of(Path file) {
        return new Source(file.toString(), () -> decode(Disk.read(file)));
    }

    /** A character that is cut off at the very end is left to the parser, which says that the text is cut off. */
    private static String decode(byte[] bytes) {
        Limits.requireSize(bytes.length);
        Charset charset = charsetOf(bytes);
        CharBuffer out = CharBuffer.allocate(bytes.length);
        if (charset.newDecoder().decode(ByteBuffer.wrap(bytes), out, false).isError()) {
            String text = new String(out.array(), 0, out.position());
            int line = 1 + (int) text.chars().filter(c -> c == '\n').count();
            String reason = "this is not " + charset.name() + " text. Save the file as UTF-8.";
            throw new Fault(new Problem("bad-encoding", "", reason).at(line, text.length() - text.lastIndexOf('\n')));
        }
        return new String(bytes, charset);
    }

    /** JSON begins with an ASCII character, so UTF-16 shows even without a byte order mark. */
    private static Charset charsetOf(byte[] bytes) {
        int first = bytes.length < 2 ? -1 : (bytes[0] & 0xff) << 8 | (bytes[1] & 0xff);
        if (first == 0xfeff || (first > 0 && bytes[0] == 0)) {
            return StandardCharsets.UTF_16BE;
        }
        return first == 0xfffe || (first > 0 && bytes[1] == 0) ? StandardCharsets.UTF_16LE : StandardCharsets.UTF_8;
    }
}
