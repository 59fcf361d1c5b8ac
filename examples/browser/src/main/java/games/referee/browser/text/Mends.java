package games.referee.browser.text;

import games.referee.browser.text.Mending.In;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;

/** The methods on text where TeaVM answers otherwise than the JDK. {@code TextParityTest} finds them. */
public final class Mends {
    private static final String STRING = "java.lang.String";
    private static final String CHARACTER = "java.lang.Character";
    private static final String DECODING = "games.referee.core.level.Decoding";

    private Mends() {}

    /** TeaVM's knows only the space. */
    @In(STRING)
    public static boolean isBlank(String text) {
        return text.stripLeading().isEmpty();
    }

    /** TeaVM's goes by JavaScript's blanks, which include the no-break space. So do the next two. */
    @In(STRING)
    public static String strip(String text) {
        return text.stripLeading().stripTrailing();
    }

    @In(STRING)
    public static String stripLeading(String text) {
        int start = 0;
        while (start < text.length() && Character.isWhitespace(text.charAt(start))) {
            start++;
        }
        return text.substring(start);
    }

    @In(STRING)
    public static String stripTrailing(String text) {
        int end = text.length();
        while (end > 0 && Character.isWhitespace(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(0, end);
    }

    /** TeaVM's parsers of numbers take only ASCII digits, and not the wide ones that a Japanese keyboard types. */
    @In({"java.lang.Integer", "java.lang.Long"})
    public static int decodeDigit(char digit) {
        return Character.digit(digit, Character.MAX_RADIX);
    }

    /** TeaVM's leaves out what has a case but is of another category, such as º. So does the next. */
    @In(CHARACTER)
    public static boolean isLowerCase(int codePoint) {
        return hasProperty(codePoint, "Lowercase");
    }

    @In(CHARACTER)
    public static boolean isUpperCase(int codePoint) {
        return hasProperty(codePoint, "Uppercase");
    }

    /** TeaVM's decoders take UTF-8 that is malformed, and refuse UTF-16 that is not. */
    @In(DECODING)
    public static @Nullable String strictly(byte[] bytes, String charset) {
        boolean isBigEndian = charset.equals("UTF-16") && bytes[0] == (byte) 0xfe;
        return decode(bytes, isBigEndian ? "UTF-16BE" : charset);
    }

    /** TeaVM lacks this charset, in which any bytes are text. */
    @In(DECODING)
    public static @Nullable String windows1252(byte[] bytes) {
        return decode(bytes, "windows-1252");
    }

    @JSBody(
            params = {"codePoint", "property"},
            script = "return new RegExp('\\\\p{' + property + '}', 'u').test(String.fromCodePoint(codePoint));")
    private static native boolean hasProperty(int codePoint, String property);

    /** Java keeps the byte order mark of UTF-8, and drops that of UTF-16. */
    @JSBody(
            params = {"bytes", "charset"},
            script = """
                    try {
                      return new TextDecoder(charset, { fatal: true, ignoreBOM: charset === 'UTF-8' }).decode(bytes);
                    } catch (malformed) {
                      return null;
                    }""")
    private static native @Nullable String decode(byte[] bytes, String charset);
}
