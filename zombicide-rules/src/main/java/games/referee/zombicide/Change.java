package games.referee.zombicide;

import games.referee.core.Rejection;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import java.util.ArrayList;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What an accepted operation on a {@link Survivor} or a {@link SkillTree} gave.
 *
 * @param value the new value
 * @param events what happened, in order
 * @param <T> the kind of value
 */
public record Change<T>(T value, Seq<ZombicideEvent> events) {
    /** Goes on with another operation, and keeps the events of both. */
    public Either<Rejection, Change<T>> then(Function<? super T, Either<Rejection, Change<T>>> operation) {
        return operation.apply(value).map(next -> new Change<>(next.value, events.appendAll(next.events)));
    }

    static <T> Either<Rejection, Change<T>> unless(
            @Nullable Rejection rejection, Function<Consumer<ZombicideEvent>, T> operation) {
        if (rejection != null) {
            return Either.left(rejection);
        }
        ArrayList<ZombicideEvent> events = new ArrayList<>();
        T value = operation.apply(events::add);
        return Either.right(new Change<>(value, List.ofAll(events)));
    }
}
