package games.referee.json;

import games.referee.core.Rejection;
import games.referee.json.tree.Problem;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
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
 *       {@code newer-revision}, {@code too-many-steps}, {@code no-history}, {@code replay-mismatch},
 *       {@code mod-failed}
 *   <li>Warnings: {@code history-dropped}, {@code older-revision}, {@code file-kept}
 * </ul>
 */
public final class JsonProblem implements Rejection {
    private final Problem problem;

    JsonProblem(Problem problem) {
        this.problem = problem;
    }

    static Seq<JsonProblem> warnings(Iterable<Problem> problems, String source) {
        return Vector.ofAll(problems).map(problem -> new JsonProblem(problem.in(source)));
    }

    @Override
    public String code() {
        return problem.code();
    }

    /** The place in the JSON, such as {@code snapshot.enemies[3].hp}; empty for the whole text. */
    public String path() {
        return problem.path();
    }

    /** The line of a fault in the syntax, from 1; otherwise 0. */
    public int line() {
        return problem.line();
    }

    /** The column of a fault in the syntax, from 1; otherwise 0. */
    public int column() {
        return problem.column();
    }

    /** The step at which a history was found not to replay. */
    public Option<Long> step() {
        return problem.step();
    }

    /** The cause, without the place. */
    public String reason() {
        return problem.reason();
    }

    /** The file, the place and the cause, on one line that is safe to print. */
    @Override
    public String message() {
        return problem.message();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof JsonProblem that && problem.equals(that.problem);
    }

    @Override
    public int hashCode() {
        return problem.hashCode();
    }

    @Override
    public String toString() {
        return message();
    }
}
