package games.referee.testkit;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A law was broken. {@link Laws} shrinks the game that did it, and reports that. */
final class Breach extends RuntimeException {
    private static final long serialVersionUID = 1;

    final Law law;

    Breach(Law law, String detail, @Nullable Throwable cause) {
        super(detail, cause);
        this.law = law;
    }

    static void unless(boolean holds, Law law, Supplier<String> detail) {
        if (!holds) {
            throw new Breach(law, detail.get(), null);
        }
    }

    /** Runs a rule set's code, and blames the law if it throws. */
    static <T> T ifThrows(Law law, Supplier<String> what, Supplier<T> call) {
        try {
            return call.get();
        } catch (Breach e) {
            throw e;
        } catch (RuntimeException | AssertionError e) {
            throw new Breach(law, what.get() + " threw " + e, e);
        }
    }
}
