package games.referee.lab;

import games.referee.core.Rejection;
import games.referee.core.Text;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Why a {@link Solver} gave up. Its code is its reason in kebab-case. */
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
    private final String message;

    Unsolved(Reason reason, String message) {
        this.reason = reason;
        this.message = message;
    }

    /** The limit that was met. */
    public Reason reason() {
        return reason;
    }

    @Override
    public String code() {
        return Text.nameOf(reason);
    }

    @Override
    public String message() {
        return message;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Unsolved that && reason == that.reason && message.equals(that.message);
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
