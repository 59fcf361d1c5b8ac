package games.referee.lab.solver;

import games.referee.lab.Unsolved.Reason;
import java.util.Locale;

/** Carries the reason for giving up out of the solver's loops. */
public final class LimitMet extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final Reason reason;

    LimitMet(Reason reason, String message) {
        super(message, null, false, false);
        this.reason = reason;
    }

    public Reason reason() {
        return reason;
    }

    public static String doesNotFit() {
        return "The game does not fit in a heap of "
                + count(Runtime.getRuntime().maxMemory() >> 20) + " MB";
    }

    static String count(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }
}
