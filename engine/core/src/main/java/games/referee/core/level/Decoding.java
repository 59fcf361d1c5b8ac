package games.referee.core.level;

import io.vavr.control.Either;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.charset.UnsupportedCharsetException;
import org.jspecify.annotations.Nullable;

/** Chooses which of the platform's charsets reads a level file. The page replaces the last two methods, by their names. */
final class Decoding {
    private Decoding() {}

    /** Gives the text, or why the bytes are not text. */
    static Either<String, String> decode(byte[] bytes) {
        String mark = new String(bytes, 0, Math.min(3, bytes.length), StandardCharsets.ISO_8859_1);
        boolean isUtf16 = mark.startsWith("\u00ff\u00fe") || mark.startsWith("\u00fe\u00ff");
        String charset = isUtf16 ? "UTF-16" : "UTF-8";
        String text = strictly(bytes, charset);
        if (text == null && (isUtf16 || mark.equals("\u00ef\u00bb\u00bf"))) {
            return Either.left("The file is marked as " + charset
                    + ", but is cut off or has bytes that are not. Save it again as UTF-8.");
        }
        try {
            return Either.right(text == null ? windows1252(bytes) : text);
        } catch (UnsupportedCharsetException e) {
            return Either.left("The file is not UTF-8, and this platform lacks Windows-1252. Save it as UTF-8.");
        }
    }

    /** Null if the bytes are not in that charset. */
    private static @Nullable String strictly(byte[] bytes, String charset) {
        try {
            return Charset.forName(charset)
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString();
        } catch (CharacterCodingException e) {
            return null;
        }
    }

    private static String windows1252(byte[] bytes) {
        char[] text = new String(bytes, Charset.forName("windows-1252")).toCharArray();
        for (int i = 0; i < text.length; i++) {
            // Java merges the five unassigned bytes into one glyph. Browsers keep them apart, and so do we.
            text[i] = text[i] == '\ufffd' ? (char) (bytes[i] & 0xff) : text[i];
        }
        return new String(text);
    }
}
