package games.referee.lab;

import games.referee.core.Text;
import games.referee.lab.SummaryData.EventCount;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;

/** How often each kind of event happened, and in how many games. */
final class EventCounts {
    private static final class Count {
        long times;
        long games;
        long lastGame = -1;
    }

    private final Map<String, Count> byName = new HashMap<>();

    /** The same counts by class or enum constant, which saves making a name for each event. */
    private final IdentityHashMap<Object, Count> byKind = new IdentityHashMap<>();

    void count(Seq<?> events, long game) {
        for (Seq<?> rest = events; !rest.isEmpty(); rest = rest.tail()) {
            Object event = rest.head();
            Object kind = event instanceof Enum<?> ? event : event.getClass();
            Count count = byKind.get(kind);
            if (count == null) {
                count = named(Text.nameOf(event));
                byKind.put(kind, count);
            }
            count.times++;
            if (count.lastGame != game) {
                count.lastGame = game;
                count.games++;
            }
        }
    }

    void addAll(List<EventCount> others) {
        for (EventCount theirs : others) {
            Count ours = named(theirs.name());
            ours.times += theirs.times();
            ours.games += theirs.games();
        }
    }

    List<EventCount> data() {
        return TreeMap.ofAll(byName)
                .toJavaStream()
                .map(kind -> new EventCount(kind._1(), kind._2().times, kind._2().games))
                .toList();
    }

    SortedMap<String, Long> times() {
        return sorted(count -> count.times);
    }

    SortedMap<String, Long> games() {
        return sorted(count -> count.games);
    }

    private SortedMap<String, Long> sorted(ToLongFunction<Count> figure) {
        return TreeMap.ofAll(byName).mapValues(figure::applyAsLong);
    }

    private Count named(String name) {
        return byName.computeIfAbsent(name, unused -> new Count());
    }
}
