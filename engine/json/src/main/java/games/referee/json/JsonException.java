package games.referee.json;

import games.referee.json.tree.Fault;
import io.vavr.control.Either;
import java.util.function.Supplier;

/**
 * A value cannot be written: its type has no JSON form, or it could not be read back. Only the calls that return a
 * plain string throw it. The others return the {@link JsonProblem}.
 */
public final class JsonException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    private final transient JsonProblem problem;

    JsonException(JsonProblem problem) {
        super(problem.message());
        this.problem = problem;
    }

    /** The place and the cause. */
    public JsonProblem problem() {
        return problem;
    }

    /** The border of the public API, for a call that returns a problem. */
    static <T> Either<JsonProblem, T> caught(String source, Supplier<T> body) {
        return Fault.caught(body).mapLeft(problem -> new JsonProblem(problem.in(source)));
    }

    /** The border for a call that throws it. */
    static <T> T thrown(Supplier<T> body) {
        return caught("", body).getOrElseThrow(JsonException::new);
    }
}
