package games.referee.json.tree;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A few entries in order, in a third of a linked map's memory. A large snapshot is mostly such objects. */
final class SmallMap extends AbstractMap<String, Node> {
    private static final int MOST_ENTRIES = 12;

    private final String[] keys;
    private final Node[] values;

    private SmallMap(Map<String, Node> entries) {
        keys = entries.keySet().toArray(new String[0]);
        values = entries.values().toArray(new Node[0]);
    }

    static Map<String, Node> ifSmall(Map<String, Node> entries) {
        return entries.size() <= MOST_ENTRIES ? new SmallMap(entries) : entries;
    }

    @Override
    public @Nullable Node get(Object key) {
        int index = Arrays.asList(keys).indexOf(key);
        return index < 0 ? null : values[index];
    }

    @Override
    public Set<Entry<String, Node>> entrySet() {
        return new AbstractSet<>() {
            @Override
            public Iterator<Entry<String, Node>> iterator() {
                return io.vavr.collection.Iterator.tabulate(keys.length, i -> Map.entry(keys[i], values[i]));
            }

            @Override
            public int size() {
                return keys.length;
            }
        };
    }
}
