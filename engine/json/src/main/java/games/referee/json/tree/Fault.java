package games.referee.json.tree;

import games.referee.core.InvalidValueException;
import games.referee.core.ModException;
import io.vavr.control.Either;
import java.util.function.Supplier;

/** Carries a {@link Problem} out to the public API. Each holder of the value adds to its path on the way. */
public final class Fault extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Problem problem;

    public Fault(Problem problem) {
        super(problem.message());
        this.problem = problem;
    }

    public Fault(String code, String path, String reason) {
        this(new Problem(code, path, reason));
    }

    public Problem problem() {
        return problem;
    }

    public Fault within(String parent) {
        return new Fault(problem.within(parent));
    }

    public static Fault missing(String key) {
        return new Fault("missing-key", key, "is missing");
    }

    public static Fault invalid(String reason) {
        return new Fault("invalid-value", "", reason);
    }

    public static Fault unsupported(String reason) {
        return new Fault("unsupported-type", "", reason);
    }

    public static Fault wrongType(String expected, Node found) {
        String code = found instanceof Node.Null ? "null-value" : "wrong-type";
        return new Fault(code, "", "must be " + expected + ", but is " + found.describe());
    }

    /** Takes whatever a rule set's own code threw as its refusal of the value. */
    public static Fault refusal(Throwable thrown) {
        if (thrown instanceof Error error) {
            throw error;
        }
        if (thrown instanceof Fault known) {
            return known;
        }
        if (thrown instanceof InvalidValueException invalid) {
            return new Fault("invalid-value", invalid.path(), invalid.reason());
        }
        if (thrown instanceof ModException faulty) {
            return new Fault(
                    faulty.asRejection().code(), "", faulty.asRejection().message());
        }
        String message = thrown.getMessage();
        boolean isMeant = thrown instanceof IllegalArgumentException || thrown instanceof IllegalStateException;
        return invalid(isMeant && message != null ? message : "is refused by the rule set (" + thrown + ")");
    }

    /** Runs code, perhaps a rule set's, that deals with the value at {@code path}. */
    public static <T> T at(String path, Supplier<T> body) {
        try {
            return body.get();
        } catch (RuntimeException e) {
            throw refusal(e).within(path);
        }
    }

    public static <T> Either<Problem, T> caught(Supplier<T> body) {
        try {
            return Either.right(body.get());
        } catch (Fault e) {
            return Either.left(e.problem);
        }
    }
}
