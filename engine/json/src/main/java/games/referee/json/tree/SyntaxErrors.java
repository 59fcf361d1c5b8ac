package games.referee.json.tree;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import games.referee.core.Text;
import java.io.IOException;
import java.io.Writer;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Puts the parser's complaints in plain words, with the line, the column and the path. */
final class SyntaxErrors {
    private static final int LONGEST_PATH = 200;
    private static final Pattern TOKEN =
            Pattern.compile("(?:Unrecognized|Non-standard) token '(.*?)':", Pattern.DOTALL);

    /** The parser's advice to programmers, and its own account of the place. */
    private static final Pattern ASIDES = Pattern.compile(
            " \\(code \\d+[^)]*\\)| \\(for \\w+ starting at .*|: enable `.*| \\(consider enabling .*", Pattern.DOTALL);

    private SyntaxErrors() {}

    static Fault of(JsonProcessingException error, JsonParser in) {
        String said = error.getOriginalMessage();
        JsonLocation where = error.getLocation() == null ? in.currentLocation() : error.getLocation();
        if (error instanceof StreamConstraintsException) {
            return at(in, where, "too-large", "a number or a key is too long");
        }
        if (error instanceof JsonEOFException || said.startsWith("Unexpected end-of-input") || endsInWord(said, in)) {
            return at(in, where, "cut-off", "the JSON is cut off: it ends before it is complete");
        }
        return at(in, where, "bad-syntax", "this is not valid JSON: " + plainly(said));
    }

    static Fault at(JsonParser in, String code, String reason) {
        return at(in, in.currentTokenLocation(), code, reason);
    }

    private static Fault at(JsonParser in, JsonLocation where, String code, String reason) {
        String path = pathOf(in.getParsingContext());
        String shown = path.length() > LONGEST_PATH ? path.substring(0, LONGEST_PATH / 4) + "..." : path;
        return new Fault(new Problem(code, shown, reason).at(where.getLineNr(), where.getColumnNr()));
    }

    /** The parser takes a text that ends in {@code tru} for a wrong word. */
    private static boolean endsInWord(String said, JsonParser in) {
        Matcher token = TOKEN.matcher(said);
        if (!token.lookingAt()
                || Stream.of("true", "false", "null").noneMatch(word -> word.startsWith(token.group(1)))) {
            return false;
        }
        try {
            return in.releaseBuffered(Writer.nullWriter()) == 0;
        } catch (IOException e) {
            return false;
        }
    }

    private static String plainly(String said) {
        Matcher token = TOKEN.matcher(said);
        if (token.lookingAt()) {
            return Text.quote(token.group(1)) + " is not a value. Text goes in double quotes.";
        }
        if (said.startsWith("Unexpected character ('/'") || said.startsWith("Unexpected character ('#'")) {
            return "comments are not allowed";
        }
        boolean closes = said.startsWith("Unexpected character ('}'") || said.startsWith("Unexpected character (']'");
        if (closes && (said.contains("field name") || said.contains("value"))) {
            return "a value is missing before this bracket, or a comma is left over";
        }
        String plain = ASIDES.matcher(said).replaceAll("");
        return plain.substring(0, 1).toLowerCase(Locale.ROOT) + plain.substring(1);
    }

    static String pathOf(JsonStreamContext context) {
        if (context.inRoot()) {
            return "";
        }
        String here = context.inArray() && context.hasCurrentIndex()
                ? JsonPath.index(context.getCurrentIndex())
                : context.hasCurrentName() ? JsonPath.key(context.getCurrentName()) : "";
        return JsonPath.join(pathOf(context.getParent()), here);
    }
}
