package games.referee.json;

import games.referee.core.InvalidValueException;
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

    JsonException(String code, String path, String reason) {
        this(new JsonProblem(code, path, reason));
    }

    /** The place and the cause. */
    public JsonProblem problem() {
        return problem;
    }

    JsonException within(String parent) {
        return new JsonException(problem.within(parent));
    }

    static JsonException invalid(String reason) {
        return new JsonException("invalid-value", "", reason);
    }

    static JsonException unsupported(String reason) {
        return new JsonException("unsupported-type", "", reason);
    }

    static JsonException wrongType(String expected, Node found) {
        String code = found instanceof Node.Null ? "null-value" : "wrong-type";
        return new JsonException(code, "", "must be " + expected + ", but is " + found.describe());
    }

    /** Takes whatever a rule set's own code threw as its refusal of the value. */
    static JsonException refusal(Throwable thrown) {
        if (thrown instanceof Error error) {
            throw error;
        }
        if (thrown instanceof JsonException known) {
            return known;
        }
        if (thrown instanceof InvalidValueException invalid) {
            return new JsonException("invalid-value", invalid.path(), invalid.reason());
        }
        String message = thrown.getMessage();
        boolean isMeant = thrown instanceof IllegalArgumentException || thrown instanceof IllegalStateException;
        return invalid(isMeant && message != null ? message : "is refused by the rule set (" + thrown + ")");
    }

    /** Runs code, perhaps a rule set's, that deals with the value at {@code path}. */
    static <T> T at(String path, Supplier<T> body) {
        try {
            return body.get();
        } catch (RuntimeException e) {
            throw refusal(e).within(path);
        }
    }

    /** The border of the public API, where the exception becomes a value. */
    static <T> Either<JsonProblem, T> caught(String source, Supplier<T> body) {
        try {
            return Either.right(body.get());
        } catch (JsonException e) {
            return Either.left(e.problem.in(source));
        }
    }
}
