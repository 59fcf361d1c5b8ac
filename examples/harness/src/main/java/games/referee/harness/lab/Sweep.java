package games.referee.harness.lab;

import games.referee.core.Game;
import games.referee.core.Text;
import games.referee.harness.Failure;
import games.referee.harness.Io;
import games.referee.harness.JsonLine;
import games.referee.harness.Setup;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --sweep KEY=1,2,3}: the same study for each value of one config key. */
final class Sweep {
    /** The game for one value. Without a sweep there is one trial, with an empty key. */
    record Trial(String key, String value, Game<?, ?, ?, ?> game) {
        String label() {
            return key.isEmpty() ? "" : key + "=" + value;
        }

        /** Starts a message about this trial. */
        String prefix() {
            return key.isEmpty() ? "" : "With " + Text.printable(label()) + ": ";
        }

        JsonLine tag(JsonLine line) {
            Object typed = value.matches("-?[0-9]{1,15}")
                    ? new BigDecimal(value)
                    : value.matches("true|false") ? Boolean.valueOf(value) : value;
            return key.isEmpty()
                    ? line
                    : line.put("sweep", new JsonLine().put("key", key).put("value", typed));
        }
    }

    @Option(names = "--sweep", paramLabel = "KEY=A,B,C", description = "Compare values of one config key side by side.")
    private @Nullable String sweep;

    boolean isGiven() {
        return sweep != null;
    }

    /** Makes every game at once, so that a bad value is found before any long work. */
    Seq<Trial> trials(Setup setup, Io io) {
        if (sweep == null) {
            return Vector.of(new Trial("", "", setup.game(io)));
        }
        int equals = sweep.indexOf('=');
        String key = sweep.substring(0, Math.max(0, equals)).strip();
        Seq<String> values = split(sweep.substring(equals + 1));
        if (key.isEmpty() || values.contains("")) {
            throw Failure.usage(
                    "--sweep: " + Text.quote(sweep) + " is not a key and its values, such as goal=10,20,50.");
        }
        var games = setup.games(io);
        return values.map(value -> new Trial(key, value, games.apply(Vector.of(key + "=" + value))));
    }

    /** A comma within JSON brackets or quotes belongs to its value. */
    private static Seq<String> split(String text) {
        Seq<String> values = Vector.empty();
        int start = 0;
        int depth = 0;
        boolean isQuoted = false;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '"' && (i == 0 || text.charAt(i - 1) != '\\')) {
                isQuoted = !isQuoted;
            } else if (!isQuoted) {
                depth += c == '[' || c == '{' ? 1 : c == ']' || c == '}' ? -1 : 0;
                if (c == ',' && depth == 0) {
                    values = values.append(text.substring(start, i).strip());
                    start = i + 1;
                }
            }
        }
        return values.append(text.substring(start).strip());
    }
}
