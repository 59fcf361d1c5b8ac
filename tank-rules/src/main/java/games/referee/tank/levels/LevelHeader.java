package games.referee.tank.levels;

import games.referee.core.Text;
import games.referee.core.grid.Direction;
import games.referee.core.level.Findings;
import games.referee.core.level.LevelText;
import games.referee.tank.Background;
import games.referee.tank.EnemyStart;
import games.referee.tank.config.Limits;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.TreeSet;

/** The {@code key: value} lines above a level's grid. */
final class LevelHeader {
    private static final Seq<String> KEYS = Vector.of("name", "background", "enemy");
    private static final String ENEMY_FORM =
            "Write an enemy as 'enemy: KIND COLUMN,ROW', with a direction after it if it does not face down.";

    /** An enemy, and the indexes in its line of its kind and its cell. */
    record EnemyLine(EnemyStart enemy, LevelText.Line line, int kindAt, int cellAt) {}

    private record Word(String text, int at) {}

    final List<EnemyLine> enemies = new ArrayList<>();
    String name = "";
    Background background = Background.DIRT;

    private final Findings findings;
    private final TreeSet<String> seen = new TreeSet<>();

    LevelHeader(Findings findings) {
        this.findings = findings;
    }

    /** Whether the line starts with one of our keys, or with what looks like a slip for one. */
    static boolean isHeader(LevelText.Line line) {
        String key = keyOf(line);
        return !key.isEmpty()
                && (key.equals("enemies") || !Text.didYouMean(key, KEYS).isEmpty());
    }

    private static String keyOf(LevelText.Line line) {
        return line.text()
                .substring(0, Math.max(0, line.text().indexOf(':')))
                .strip()
                .toLowerCase(Locale.ROOT);
    }

    void read(LevelText.Line line) {
        String key = keyOf(line);
        int valueAt = skipBlanks(line.text(), line.text().indexOf(':') + 1);
        String value = line.text().substring(valueAt).strip();
        int keyAt = skipBlanks(line.text(), 0);
        if (!KEYS.contains(key)) {
            problem(
                    line,
                    keyAt,
                    "The key " + Text.quote(key) + " is not name, background or enemy." + Text.didYouMean(key, KEYS));
        } else if (key.equals("enemy")) {
            readEnemy(line, valueAt);
        } else if (!seen.add(key)) {
            problem(line, keyAt, "The " + key + " is given twice.");
        } else if (key.equals("name")) {
            name = value;
            LevelCheck.ofName(value).forEach(reason -> problem(line, valueAt, Flaw.sentence(reason)));
        } else {
            background = oneOf(Background.values(), "background", line, new Word(value, valueAt))
                    .getOrElse(background);
        }
    }

    private void readEnemy(LevelText.Line line, int from) {
        List<Word> words = words(line.text(), from);
        if (words.size() < 4 || words.size() > 5 || !words.get(2).text().equals(",")) {
            problem(line, from, ENEMY_FORM);
            return;
        }
        Option<Integer> column = number("column", line, words.get(1));
        Option<Integer> row = number("row", line, words.get(3));
        Option<Direction> facing = words.size() == 5
                ? oneOf(Direction.values(), "direction", line, words.get(4))
                : Option.some(Direction.DOWN);
        if (column.isDefined() && row.isDefined() && facing.isDefined()) {
            EnemyStart enemy =
                    EnemyStart.of(words.get(0).text().toLowerCase(Locale.ROOT), column.get(), row.get(), facing.get());
            enemies.add(new EnemyLine(enemy, line, from, words.get(1).at()));
        }
    }

    /** Splits at blanks, with each comma a word of its own. It stops at six, which is one too many. */
    private static List<Word> words(String text, int from) {
        List<Word> words = new ArrayList<>();
        int at = from;
        while (at < text.length() && words.size() < 6) {
            int end = at + 1;
            while (text.charAt(at) != ',' && end < text.length() && " \t,".indexOf(text.charAt(end)) == -1) {
                end++;
            }
            words.add(new Word(text.substring(at, end), at));
            at = skipBlanks(text, end);
        }
        return words;
    }

    private Option<Integer> number(String what, LevelText.Line line, Word word) {
        try {
            return Option.some(Integer.parseInt(word.text()));
        } catch (NumberFormatException e) {
            problem(
                    line,
                    word.at(),
                    "The " + what + " " + Text.quote(word.text()) + " is not a whole number from 0 to "
                            + (Limits.CELLS_A_SIDE - 1) + ".");
            return Option.none();
        }
    }

    private <T extends Enum<T>> Option<T> oneOf(T[] values, String what, LevelText.Line line, Word word) {
        Seq<T> all = Vector.of(values);
        Option<T> found =
                all.find(value -> Text.nameOf(value).equals(word.text().toLowerCase(Locale.ROOT)));
        if (found.isEmpty()) {
            problem(
                    line,
                    word.at(),
                    "The " + what + " " + Text.quote(word.text()) + " is not one of "
                            + all.map(Text::nameOf).mkString(", ") + ".");
        }
        return found;
    }

    void problem(LevelText.Line line, int index, String message) {
        findings.problem(line.number(), line.text().codePointCount(0, index) + 1, message);
    }

    static int skipBlanks(String text, int from) {
        int at = from;
        while (at < text.length() && (text.charAt(at) == ' ' || text.charAt(at) == '\t')) {
            at++;
        }
        return at;
    }
}
