package games.referee.lab.solver;

import games.referee.core.Text;
import games.referee.lab.Unsolved.Reason;
import java.util.Locale;

/** Carries the reason for giving up out of the solver's loops. */
public final class LimitMet extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final Reason reason;
    private final String code;

    LimitMet(Reason reason, String message) {
        this(reason, Text.nameOf(reason), message);
    }

    /** For a kind of game that no size would help. The reason is the nearest that there is. */
    LimitMet(Reason reason, String code, String message) {
        super(message, null, false, false);
        this.reason = reason;
        this.code = code;
    }

    static LimitMet scoresClash(String how) {
        return new LimitMet(Reason.TOO_MANY_SIDES, "not-zero-sum", how + ", so best play has no one value.");
    }

    static LimitMet unknownHistory(String why) {
        return new LimitMet(
                Reason.TOO_MANY_STATES,
                "unknown-history",
                "The game has secrets, and " + why + ", so what the seats know in it is unknown.");
    }

    public static LimitMet outOfMemory(String ending) {
        return new LimitMet(
                Reason.OUT_OF_MEMORY,
                "The game does not fit in a heap of "
                        + count(Runtime.getRuntime().maxMemory() >> 20) + " MB" + ending);
    }

    LimitMet after(String sentence) {
        return new LimitMet(reason, code, sentence + " " + getMessage());
    }

    public Reason reason() {
        return reason;
    }

    public String code() {
        return code;
    }

    static String count(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }
}
