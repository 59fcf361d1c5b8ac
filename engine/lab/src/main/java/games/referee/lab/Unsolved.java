package games.referee.lab;

import games.referee.core.Rejection;
import games.referee.lab.solver.LimitMet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Why a {@link Solver} gave up. At a limit, its code is its reason in kebab-case. A kind of game that it cannot solve at
 * any size has a code of its own, such as {@code not-zero-sum}, and the nearest reason.
 */
public final class Unsolved implements Rejection {
    /** The limits that a solve can meet. The message says just how. */
    public enum Reason {
        /** Play reaches more states than were allowed; or, with secrets, more histories than can be listed. */
        TOO_MANY_STATES,
        /** One action, or all of them together, can turn out in more ways than were allowed. */
        TOO_MANY_BRANCHES,
        /** The seats are not one side or two opposed sides. */
        TOO_MANY_SIDES,
        /** The states would not fit in the heap. */
        OUT_OF_MEMORY,
        /** A cycle is left so rarely that its values did not settle, or mixed strategies did not. */
        NOT_CONVERGED
    }

    private final Reason reason;
    private final String code;
    private final String message;

    Unsolved(LimitMet limit) {
        this.reason = limit.reason();
        this.code = limit.code();
        this.message = String.valueOf(limit.getMessage());
    }

    /** The limit that was met. */
    public Reason reason() {
        return reason;
    }

    @Override
    public String code() {
        return code;
    }

    @Override
    public String message() {
        return message;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Unsolved that && code.equals(that.code) && message.equals(that.message);
    }

    @Override
    public int hashCode() {
        return Objects.hash(code(), message);
    }

    @Override
    public String toString() {
        return code() + ": " + message;
    }
}
