package games.referee.harness.terminal;

import games.referee.core.Command;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jline.reader.CompletingParsedLine;

/** A line that is being typed, split as {@link Command} splits it, but with its last quote perhaps still open. */
record TypedLine(String line, int cursor, List<String> words, int rawWordCursor, int rawWordLength)
        implements CompletingParsedLine {
    private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"?|\\S+");

    /** Reads the words up to the cursor. The last is the one to complete, and may be empty. */
    static TypedLine of(String line, int cursor) {
        List<String> words = new ArrayList<>();
        Matcher word = WORD.matcher(line);
        while (word.find() && word.start() <= cursor) {
            words.add(word.group(1) == null ? word.group() : word.group(1));
            if (word.end() >= cursor) {
                return new TypedLine(line, cursor, words, cursor - word.start(), word.end() - word.start());
            }
        }
        words.add("");
        return new TypedLine(line, cursor, words, 0, 0);
    }

    @Override
    public int wordIndex() {
        return words.size() - 1;
    }

    @Override
    public String word() {
        return words.get(wordIndex());
    }

    @Override
    public int wordCursor() {
        int quote = line.startsWith("\"", cursor - rawWordCursor) ? 1 : 0;
        return Math.max(0, Math.min(word().length(), rawWordCursor - quote));
    }

    /** What the candidates have in common gets an opening quote alone, so that typing can go on inside it. */
    @Override
    public CharSequence escape(CharSequence candidate, boolean isComplete) {
        String text = candidate.toString();
        if (isComplete) {
            return Command.word(text);
        }
        return text.contains(" ") || line.startsWith("\"", cursor - rawWordCursor) ? '"' + text : text;
    }
}
