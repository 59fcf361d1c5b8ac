package games.referee.testkit;

import games.referee.core.internal.Product;
import games.referee.json.Json;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import io.vavr.control.Try;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One field in which two plain values differ. It is found by looking into records and data classes, whatever their
 * {@code equals} says.
 *
 * @param path the field's name within the first value, such as {@code players.gold}; empty for the whole
 * @param rebuild gives the first value with something else in that field
 */
record Difference(
        String path, @Nullable Object first, @Nullable Object second, UnaryOperator<@Nullable Object> rebuild) {

    static Seq<Difference> between(@Nullable Object first, @Nullable Object second) {
        if (first == second) {
            return List.empty();
        } else if (first instanceof java.util.List<?> one && second instanceof java.util.List<?> other) {
            return between(List.ofAll(one), List.ofAll(other))
                    .map(found -> found.within("", value -> ((Seq<?>) Objects.requireNonNull(value)).asJava()));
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
        if (first != null && second != null && first.getClass() == second.getClass()) {
            for (Product product : Product.of(first.getClass())) {
                return betweenProducts(product, first, second);
            }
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

    private static Seq<Difference> betweenProducts(Product product, Object one, Object other) {
        Seq<@Nullable Object> values = product.components().map(component -> read(component, one));
        return product.components()
                .zipWithIndex((component, i) -> between(values.get(i), read(component, other))
                        .map(found -> found.within(component.name(), value -> make(product, values.update(i, value)))))
                .flatMap(found -> found);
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
    private static @Nullable Object read(Product.Component component, Object owner) {
        component.accessor().trySetAccessible();
        return Try.of(() -> component.accessor().invoke(owner)).getOrNull();
    }

    private static Object make(Product product, Seq<@Nullable Object> values) {
        product.maker().trySetAccessible();
        return Try.of(() -> product.make(values.toJavaArray())).get();
    }
}
