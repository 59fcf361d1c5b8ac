package games.referee.json;

import games.referee.core.Rejection;
import games.referee.core.Text;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What is wrong with a JSON text or file, and where. It is an error, or a warning if it comes with a result.
 *
 * <p>These are the codes; later releases may add more:
 *
 * <ul>
 *   <li>Files: {@code no-such-file}, {@code cannot-read}, {@code cannot-write}, {@code bad-encoding}
 *   <li>Text: {@code bad-syntax}, {@code cut-off}, {@code duplicate-key}, {@code too-large}, {@code too-deep}
 *   <li>Values: {@code wrong-type}, {@code null-value}, {@code unknown-key}, {@code missing-key},
 *       {@code invalid-value}, {@code bad-setting}, {@code unsupported-type}
 *   <li>Saves and replays: {@code wrong-kind}, {@code wrong-game}, {@code wrong-config}, {@code newer-format},
 *       {@code newer-revision}, {@code too-many-steps}, {@code no-history}, {@code replay-mismatch}
 *   <li>Warnings: {@code history-dropped}, {@code older-revision}, {@code file-kept}
 * </ul>
 */
public final class JsonProblem implements Rejection {
    private record Place(String source, String path, int line, int column, Option<Long> step) {}

    private final String code;
    private final String reason;
    private final Place place;

    JsonProblem(String code, String path, String reason) {
        this(code, reason, new Place("", path, 0, 0, Option.none()));
    }

    private JsonProblem(String code, String reason, Place place) {
        this.code = code;
        this.reason = reason;
        this.place = place;
    }

    @Override
    public String code() {
        return code;
    }

    /** The place in the JSON, such as {@code snapshot.enemies[3].hp}; empty for the whole text. */
    public String path() {
        return place.path;
    }

    /** The line of a fault in the syntax, from 1; otherwise 0. */
    public int line() {
        return place.line;
    }

    /** The column of a fault in the syntax, from 1; otherwise 0. */
    public int column() {
        return place.column;
    }

    /** The step at which a history was found not to replay. */
    public Option<Long> step() {
        return place.step;
    }

    /** The cause, without the place. */
    public String reason() {
        return reason;
    }

    /** The file, the place and the cause, on one line that is safe to print. */
    @Override
    public String message() {
        String position = place.line == 0 ? "" : "line " + place.line + ", column " + place.column;
        return Text.printable(Vector.of(place.source, position, place.path, reason)
                .filter(part -> !part.isEmpty())
                .mkString(": "));
    }

    JsonProblem adding(String sentence) {
        return new JsonProblem(code, reason + sentence, place);
    }

    JsonProblem within(String parent) {
        String path = JsonPath.join(parent, place.path);
        return new JsonProblem(code, reason, new Place(place.source, path, place.line, place.column, place.step));
    }

    JsonProblem in(String source) {
        return new JsonProblem(code, reason, new Place(source, place.path, place.line, place.column, place.step));
    }

    JsonProblem at(int line, int column) {
        return new JsonProblem(code, reason, new Place(place.source, place.path, line, column, place.step));
    }

    JsonProblem atStep(Option<Long> step) {
        return new JsonProblem(code, reason, new Place(place.source, place.path, place.line, place.column, step));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof JsonProblem that
                && code.equals(that.code)
                && reason.equals(that.reason)
                && place.equals(that.place);
    }

    @Override
    public int hashCode() {
        return Objects.hash(code, reason, place);
    }

    @Override
    public String toString() {
        return message();
    }
}
