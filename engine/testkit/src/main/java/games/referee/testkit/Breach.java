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

    static Breach of(Law law, String detail) {
        return new Breach(law, detail, null);
    }

    static void unless(boolean holds, Law law, Supplier<String> detail) {
        if (!holds) {
            throw of(law, detail.get());
        }
    }

    /** Runs a rule set's code, and blames the law if it throws. */
    static <T> T ifThrows(Law law, Supplier<String> what, Supplier<T> call) {
        try {
            return call.get();
        } catch (Breach e) {
            throw e;
        } catch (RuntimeException | AssertionError | StackOverflowError e) {
            throw new Breach(law, what.get() + " threw " + e, e);
        }
    }

    /** As {@link #ifThrows}, for code that gives nothing. */
    static void ifFails(Law law, Supplier<String> what, Runnable call) {
        ifThrows(law, what, () -> {
            call.run();
            return law;
        });
    }
}
