package games.referee.core;

import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;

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

    /** The components of a record; none for any other type. */
    static Option<Seq<Component>> components(Class<?> type) {
        return Option.when(
                type.isRecord(), () -> List.of(type.getRecordComponents()).map(Records::described));
    }

    private static Component described(RecordComponent component) {
        Class<?> item = component.getGenericType() instanceof ParameterizedType generic
                        && generic.getActualTypeArguments()[0] instanceof Class<?> argument
                ? argument
                : component.getType();
        return new Component(component.getName(), component.getType(), item);
    }

    static Object make(Class<?> type, Seq<Object> values) {
        try {
            Constructor<?> constructor = type.getDeclaredConstructor(List.of(type.getRecordComponents())
                    .map(RecordComponent::getType)
                    .toJavaArray(Class<?>[]::new));
            // A game in one file keeps its records to itself.
            constructor.trySetAccessible();
            return constructor.newInstance(values.toJavaArray());
        } catch (InvocationTargetException e) {
            throw new InvalidValueException(
                    "", String.valueOf(e.getTargetException().getMessage()));
        } catch (ReflectiveOperationException e) {
            throw closed(type, e);
        }
    }

    static Seq<Object> values(Object record) {
        return List.of(record.getClass().getRecordComponents()).map(component -> {
            try {
                Method accessor = component.getAccessor();
                accessor.trySetAccessible();
                return accessor.invoke(record);
            } catch (ReflectiveOperationException e) {
                throw closed(record.getClass(), e);
            }
        });
    }

    private static IllegalStateException closed(Class<?> type, Exception cause) {
        return new IllegalStateException(type.getName() + " must be public, in an exported package", cause);
    }
}
