package games.referee.json.shapes;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A cache that keeps no class loader alive. A value is held by whichever goes first: a plug-in's class holds its own,
 * but a class such as {@code String} must not hold ours, since this library may itself be within a plug-in.
 */
final class ByClass<V> {
    private final Function<Class<?>, V> compute;
    private final Map<Class<?>, V> heldHere = new ConcurrentHashMap<>();
    private final ClassValue<V> heldByTheClass = new ClassValue<>() {
        @Override
        protected V computeValue(Class<?> type) {
            return compute.apply(type);
        }
    };

    ByClass(Function<Class<?>, V> compute) {
        this.compute = compute;
    }

    V get(Class<?> type) {
        V known = heldHere.get(type);
        if (known != null) {
            return known;
        }
        if (!outlivesUs(type.getClassLoader())) {
            return heldByTheClass.get(type);
        }
        // Not computeIfAbsent, as one type's value may need another's.
        V value = compute.apply(type);
        heldHere.put(type, value);
        return value;
    }

    private static boolean outlivesUs(@Nullable ClassLoader loader) {
        ClassLoader ours = ByClass.class.getClassLoader();
        while (ours != null && ours != loader) {
            ours = ours.getParent();
        }
        return ours == loader;
    }
}
