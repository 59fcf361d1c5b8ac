package games.referee.core.level;

import io.vavr.control.Either;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Turns a file's bytes into text. It needs no charset but UTF-8, because a browser build has few others. */
final class Decoding {
    /** Windows-1252 from 0x80 to 0x9F. The other bytes are their own code points. */
    private static final String WINDOWS_1252 = "€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";

    private Decoding() {}

    /** Gives the text, or why the bytes are not text. */
    static Either<String, String> decode(byte[] bytes) {
        if (startsWith(bytes, 0xff, 0xfe)) {
            return utf16(bytes, 1);
        }
        if (startsWith(bytes, 0xfe, 0xff)) {
            return utf16(bytes, 0);
        }
        // Only well-formed UTF-8 comes back the same.
        String utf8 = new String(bytes, StandardCharsets.UTF_8);
        if (Arrays.equals(utf8.getBytes(StandardCharsets.UTF_8), bytes)) {
            return Either.right(utf8);
        }
        if (startsWith(bytes, 0xef, 0xbb, 0xbf)) {
            return Either.left("The file is marked as UTF-8, but has bytes that are not. Save it again as UTF-8.");
        }
        char[] text = new char[bytes.length];
        for (int i = 0; i < bytes.length; i++) {
            int code = bytes[i] & 0xff;
            text[i] = code >= 0x80 && code <= 0x9f ? WINDOWS_1252.charAt(code - 0x80) : (char) code;
        }
        return Either.right(new String(text));
    }

    private static Either<String, String> utf16(byte[] bytes, int highByte) {
        if (bytes.length % 2 != 0) {
            return Either.left("The file is marked as UTF-16, but is cut off in the middle of a character.");
        }
        char[] text = new char[bytes.length / 2];
        for (int i = 0; i < text.length; i++) {
            text[i] = (char) (((bytes[2 * i + highByte] & 0xff) << 8) | (bytes[2 * i + 1 - highByte] & 0xff));
        }
        return Either.right(new String(text));
    }

    private static boolean startsWith(byte[] bytes, int... mark) {
        for (int i = 0; i < mark.length; i++) {
            if (i == bytes.length || (bytes[i] & 0xff) != mark[i]) {
                return false;
            }
        }
        return true;
    }
}
