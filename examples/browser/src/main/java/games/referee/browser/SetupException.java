package games.referee.browser;

import games.referee.core.InvalidValueException;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.function.Supplier;

/** Something in the set-up form cannot be used. */
final class SetupException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String field;
    private final transient Seq<Notice> notices;

    SetupException(String field, String message) {
        this(field, List.of(Notice.of(message)));
    }

    SetupException(String field, Seq<Notice> notices) {
        super(field + ": " + notices.head().message());
        this.field = field;
        this.notices = notices;
    }

    /** Runs a step of the set-up, and lays a value that the rules refuse at the field's door. */
    static <T> T blaming(String field, Supplier<T> step) {
        try {
            return step.get();
        } catch (InvalidValueException wrong) {
            throw new SetupException(field, String.valueOf(wrong.getMessage()));
        }
    }

    /** The name of the form's field that is at fault. */
    String field() {
        return field;
    }

    Seq<Notice> notices() {
        return notices;
    }
}
