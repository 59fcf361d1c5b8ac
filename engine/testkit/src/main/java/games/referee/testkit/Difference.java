package games.referee.testkit;

import games.referee.json.Json;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import io.vavr.control.Try;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One field in which two plain values differ. It is found by looking into records, whatever their {@code equals} says.
 *
 * @param path the field's name within the first value, such as {@code players.gold}; empty for the whole
 * @param rebuild gives the first value with something else in that field
 */
record Difference(
        String path, @Nullable Object first, @Nullable Object second, UnaryOperator<@Nullable Object> rebuild) {

    static Seq<Difference> between(@Nullable Object first, @Nullable Object second) {
        if (first == second) {
            return List.empty();
        } else if (first instanceof Record one
                && second instanceof Record other
                && one.getClass() == other.getClass()) {
            return betweenRecords(one, other);
        } else if (first instanceof Seq<?> one && second instanceof Seq<?> other && one.size() == other.size()) {
            return Seq.<Object>narrow(one)
                    .zip(other)
                    .zipWithIndex()
                    .flatMap(item -> between(item._1()._1(), item._1()._2())
                            .map(found -> found.within(
                                    "", value -> Seq.<Object>narrow(one).update(item._2(), value))));
        } else if (first instanceof Map<?, ?> one
                && second instanceof Map<?, ?> other
                && one.keySet().equals(other.keySet())) {
            return betweenMaps(Map.narrow(one), Map.narrow(other));
        } else if (first instanceof Option.Some<?> one && second instanceof Option.Some<?> other) {
            return between(one.get(), other.get()).map(found -> found.within("", Option::of));
        }
        return Objects.deepEquals(first, second)
                ? List.empty()
                : List.of(new Difference("", first, second, value -> value));
    }

    private static Seq<Difference> betweenMaps(Map<Object, Object> one, Map<Object, Object> other) {
        return one.toList()
                .flatMap(entry -> between(entry._2(), other.get(entry._1()).get())
                        .map(found -> found.within("", value -> one.put(entry._1(), value))));
    }

    private static Seq<Difference> betweenRecords(Record one, Record other) {
        RecordComponent[] components = one.getClass().getRecordComponents();
        return List.range(0, components.length)
                .flatMap(i -> between(read(components[i], one), read(components[i], other))
                        .map(found -> found.within(components[i].getName(), value -> with(one, i, value))));
    }

    private Difference within(String name, UnaryOperator<@Nullable Object> outer) {
        String longer = name.isEmpty() || path.isEmpty() ? name + path : name + "." + path;
        return new Difference(longer, first, second, value -> outer.apply(rebuild.apply(value)));
    }

    /** The first value with this one field taken from the second; none if a constructor refuses that. */
    Option<Object> hybrid() {
        return Try.of(() -> Objects.requireNonNull(rebuild.apply(second))).toOption();
    }

    /** Whether a save would show it. A class with no {@code equals} differs from its own copy, but not in this way. */
    boolean isWritten() {
        return !Json.write(Option.of(first)).equals(Json.write(Option.of(second)));
    }

    String field() {
        return path.isEmpty() ? "something that a save holds" : "'" + path + "'";
    }

    /** A component that is closed to us counts as null, and so never differs. */
    private static @Nullable Object read(RecordComponent component, Record owner) {
        Method accessor = component.getAccessor();
        accessor.trySetAccessible();
        return Try.of(() -> accessor.invoke(owner)).getOrNull();
    }

    private static Object with(Record original, int index, @Nullable Object value) {
        RecordComponent[] components = original.getClass().getRecordComponents();
        @Nullable
        Object[] values =
                Arrays.stream(components).map(each -> read(each, original)).toArray();
        values[index] = value;
        return Try.<Object>of(() -> {
                    Constructor<?> constructor = original.getClass()
                            .getDeclaredConstructor(Arrays.stream(components)
                                    .map(RecordComponent::getType)
                                    .toArray(Class<?>[]::new));
                    constructor.trySetAccessible();
                    return constructor.newInstance(values);
                })
                .get();
    }
}
