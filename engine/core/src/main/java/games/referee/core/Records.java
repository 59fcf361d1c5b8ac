package games.referee.core;

import games.referee.core.internal.Product;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;

/** All the reflection that core does, in one place, so that a platform without it can stand in for this class. */
final class Records {
    /**
     * One component of a record.
     *
     * @param item the type that it holds, where it is generic; otherwise its own
     */
    record Component(String name, Class<?> type, Class<?> item) {}

    private Records() {}

    /** The members of a sealed family; none for any other type. */
    static Seq<Class<?>> members(Class<?> type) {
        return type.isSealed() && !type.isEnum() ? List.of(type.getPermittedSubclasses()) : List.empty();
    }

    /** The components of a record, or of a Kotlin data class or object; none for any other type. */
    static Option<Seq<Component>> components(Class<?> type) {
        return Product.of(type).map(product -> product.components().map(Records::described));
    }

    private static Component described(Product.Component component) {
        Class<?> type = component.accessor().getReturnType();
        Class<?> item = component.accessor().getGenericReturnType() instanceof ParameterizedType generic
                        && generic.getActualTypeArguments()[0] instanceof Class<?> argument
                ? argument
                : type;
        return new Component(component.name(), type, item);
    }

    static Object make(Class<?> type, Seq<Object> values) {
        try {
            Product product = Product.of(type).get();
            // A game in one file keeps its records to itself.
            Product.tryToOpen(() -> product.maker().setAccessible(true));
            return product.make(values.toJavaArray());
        } catch (InvocationTargetException e) {
            throw new InvalidValueException(
                    "", String.valueOf(e.getTargetException().getMessage()));
        } catch (ReflectiveOperationException e) {
            throw closed(type, e);
        }
    }

    static Seq<Object> values(Object record) {
        return Product.of(record.getClass()).get().components().map(component -> {
            try {
                Method accessor = component.accessor();
                Product.tryToOpen(() -> accessor.setAccessible(true));
                Object value = accessor.invoke(record);
                Require.that(value != null, component.name(), "is null, which has no notation: use an Option");
                return value;
            } catch (ReflectiveOperationException e) {
                throw closed(record.getClass(), e);
            }
        });
    }

    private static IllegalStateException closed(Class<?> type, Exception cause) {
        return new IllegalStateException(type.getName() + " must be public, in an exported package", cause);
    }
}
