package games.referee.json.shapes;

import games.referee.json.tree.Fault;
import io.vavr.collection.Vector;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/** Makes the collection that a declared type asks for. Where the type leaves it open, the order is a fixed one. */
public final class Containers {
    private Containers() {}

    /** Whether a set or map of this type has the same order on every JVM. */
    static boolean keepsOrder(Class<?> type) {
        return SortedSet.class.isAssignableFrom(type)
                || SortedMap.class.isAssignableFrom(type)
                || io.vavr.collection.SortedSet.class.isAssignableFrom(type)
                || io.vavr.collection.SortedMap.class.isAssignableFrom(type)
                || type == LinkedHashSet.class
                || type == LinkedHashMap.class
                || type == io.vavr.collection.LinkedHashSet.class
                || type == io.vavr.collection.LinkedHashMap.class;
    }

    public static Object collection(Class<?> type, Collection<Object> values, boolean isComparable) {
        if (type.isAssignableFrom(Vector.class)) {
            return Vector.ofAll(values);
        } else if (type.isAssignableFrom(io.vavr.collection.List.class)) {
            return io.vavr.collection.List.ofAll(values);
        } else if (type == io.vavr.collection.Array.class) {
            return io.vavr.collection.Array.ofAll(values);
        } else if (type == io.vavr.collection.Queue.class) {
            return io.vavr.collection.Queue.ofAll(values);
        } else if (isComparable && type.isAssignableFrom(io.vavr.collection.TreeSet.class)) {
            return io.vavr.collection.TreeSet.ofAll(naturalOrder(), values);
        } else if (type.isAssignableFrom(io.vavr.collection.LinkedHashSet.class)) {
            return io.vavr.collection.LinkedHashSet.ofAll(values);
        } else if (type == io.vavr.collection.HashSet.class) {
            return io.vavr.collection.HashSet.ofAll(values);
        } else if (type.isAssignableFrom(List.class)) {
            return List.copyOf(values);
        } else if (isComparable && type.isAssignableFrom(java.util.NavigableSet.class)) {
            return Collections.unmodifiableNavigableSet(new TreeSet<>(values));
        } else if (type == Set.class) {
            return Collections.unmodifiableSet(new LinkedHashSet<>(values));
        }
        throw unreadable(type);
    }

    public static Object map(Class<?> type, Map<Object, Object> entries) {
        boolean isComparable = entries.keySet().stream().allMatch(Comparable.class::isInstance);
        if (isComparable && type.isAssignableFrom(io.vavr.collection.TreeMap.class)) {
            return io.vavr.collection.TreeMap.ofAll(naturalOrder(), entries);
        } else if (type.isAssignableFrom(io.vavr.collection.LinkedHashMap.class)) {
            return io.vavr.collection.LinkedHashMap.ofAll(entries);
        } else if (type == io.vavr.collection.HashMap.class) {
            return io.vavr.collection.HashMap.ofAll(entries);
        } else if (isComparable && type.isAssignableFrom(java.util.NavigableMap.class)) {
            return Collections.unmodifiableNavigableMap(new TreeMap<>(entries));
        } else if (type == Map.class) {
            return Collections.unmodifiableMap(entries);
        }
        throw unreadable(type);
    }

    @SuppressWarnings("unchecked") // Callers have checked that the values are comparable.
    private static Comparator<Object> naturalOrder() {
        return (Comparator<Object>)
                (Comparator<?>) io.vavr.collection.TreeSet.<String>empty().comparator();
    }

    private static Fault unreadable(Class<?> type) {
        return Fault.unsupported(type.getName() + " cannot be read here. Declare a Vavr collection, or a"
                + " java.util List, Set or Map. What a sorted one holds must be Comparable.");
    }
}
