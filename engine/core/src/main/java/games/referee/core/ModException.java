package games.referee.core;

import org.jspecify.annotations.Nullable;

/** A mod threw, never stopped or answered with nonsense. The action was not taken, so the match is as it was. */
public final class ModException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** The id of the variant. */
    private final String mod;

    ModException(String mod, String part, String fault, @Nullable Throwable cause) {
        super("The mod " + Text.quote(mod) + " failed in its " + part + ": " + Text.printable(fault) + ".", cause);
        this.mod = mod;
    }

    /** The id of the variant that is at fault. */
    public String mod() {
        return mod;
    }

    /** The same, as a rejection with the code {@code mod-failed}, for a host that goes on with the match. */
    public Rejection asRejection() {
        return Rejection.of("mod-failed", String.valueOf(getMessage()));
    }
}
