package games.referee.json.tree;

import java.util.HexFormat;
import java.util.Map;
import java.util.TreeMap;

/** Writes JSON text, the same on every JVM. */
public enum Printer {
    /** One line. An empty option is null. */
    COMPACT,
    /** Indented. An empty option is null. */
    PRETTY,
    /** One line. An empty option has no key. */
    STORED,
    /** Indented. An empty option has no key. */
    STORED_PRETTY,
    /** As stored, with all keys sorted. Fingerprints hash this form, so it never changes. */
    CANONICAL;

    public String print(Node node) {
        StringBuilder out = new StringBuilder();
        append(node, 0, out);
        return out.toString();
    }

    private void append(Node node, int depth, StringBuilder out) {
        if (node instanceof Node.Num number) {
            out.append(number.text());
        } else if (node instanceof Node.Str string) {
            appendString(string.text(), out);
        } else if (node instanceof Node.Obj object) {
            appendObject(object, depth, out);
        } else if (node instanceof Node.Arr list) {
            appendList(list, depth, out);
        } else {
            out.append(node instanceof Node.Bool bool ? String.valueOf(bool.value()) : "null");
        }
    }

    private void appendObject(Node.Obj object, int depth, StringBuilder out) {
        boolean keepsNull = object.isMap() || this == COMPACT || this == PRETTY;
        Map<String, Node> entries = this == CANONICAL ? new TreeMap<>(object.entries()) : object.entries();
        int start = out.append('{').length();
        entries.forEach((key, value) -> {
            if (keepsNull || value != Node.Null.VALUE) {
                beginItem(start, depth + 1, out);
                appendString(key, out);
                out.append(isPretty() ? ": " : ":");
                append(value, depth + 1, out);
            }
        });
        close('}', start, depth, out);
    }

    private void appendList(Node.Arr list, int depth, StringBuilder out) {
        int start = out.append('[').length();
        for (Node item : list.items()) {
            beginItem(start, depth + 1, out);
            append(item, depth + 1, out);
        }
        close(']', start, depth, out);
    }

    private void beginItem(int start, int depth, StringBuilder out) {
        if (out.length() > start) {
            out.append(',');
        }
        breakLine(depth, out);
    }

    private void close(char bracket, int start, int depth, StringBuilder out) {
        if (out.length() > start) {
            breakLine(depth, out);
        }
        out.append(bracket);
    }

    private void breakLine(int depth, StringBuilder out) {
        if (isPretty()) {
            out.append('\n').append("  ".repeat(depth));
        }
    }

    private boolean isPretty() {
        return this == PRETTY || this == STORED_PRETTY;
    }

    private static void appendString(String text, StringBuilder out) {
        out.append('"');
        for (int i = 0; i < text.length(); ) {
            int c = text.codePointAt(i);
            i += Character.charCount(c);
            if (c == '"' || c == '\\') {
                out.append('\\').append((char) c);
            } else if (c == '\n') {
                out.append("\\n");
            } else if (needsEscape(c)) {
                out.append("\\u").append(HexFormat.of().toHexDigits((char) c));
            } else {
                out.appendCodePoint(c);
            }
        }
        out.append('"');
    }

    /** What could steer a terminal, and half of a surrogate pair, which UTF-8 cannot hold. */
    private static boolean needsEscape(int c) {
        return Character.isISOControl(c)
                || (c >= 0x2028 && c <= 0x202e)
                || (c >= 0x2066 && c <= 0x2069)
                || (c >= Character.MIN_SURROGATE && c <= Character.MAX_SURROGATE);
    }
}
