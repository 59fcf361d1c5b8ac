package games.referee.browser;

import io.vavr.collection.List;
import io.vavr.collection.Seq;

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

    /** The name of the form's field that is at fault. */
    String field() {
        return field;
    }

    Seq<Notice> notices() {
        return notices;
    }
}
