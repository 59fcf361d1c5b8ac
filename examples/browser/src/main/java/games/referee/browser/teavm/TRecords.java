package games.referee.browser.teavm;

import games.referee.core.InvalidValueException;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.Objects;

/** Stands in for core's {@code Records}, which {@code Notation.ofRecords} uses. */
final class TRecords {
    record Component(String name, Class<?> type, Class<?> item) {}

    private TRecords() {}

    static Seq<Class<?>> members(Class<?> type) {
        Class<?>[] members = Shapes.members(type);
        return members == null ? List.empty() : List.of(members);
    }

    static Option<Seq<Component>> components(Class<?> type) {
        Part[] parts = Shapes.parts(type);
        return parts == null
                ? Option.none()
                : Option.some(List.of(parts).map(part -> new Component(part.name(), part.type(), part.item())));
    }

    static Object make(Class<?> type, Seq<Object> values) {
        try {
            return Shapes.make(type, values.toJavaArray());
        } catch (RuntimeException refused) {
            throw new InvalidValueException("", String.valueOf(refused.getMessage()));
        }
    }

    static Seq<Object> values(Object record) {
        return List.of(Objects.requireNonNull(Shapes.values(record.getClass(), record)));
    }
}
