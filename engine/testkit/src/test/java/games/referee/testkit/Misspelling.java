package games.referee.testkit;

import games.referee.core.Notation;
import games.referee.core.Rejection;
import io.vavr.control.Either;
import java.util.function.Function;

/** A notation made of its two halves, so that a test can break one and keep the other. */
record Misspelling<A>(Function<A, String> writer, Function<String, Either<Rejection, A>> reader)
        implements Notation<A> {
    @Override
    public String format(A action) {
        return writer.apply(action);
    }

    @Override
    public Either<Rejection, A> parse(String line) {
        return reader.apply(line);
    }
}
