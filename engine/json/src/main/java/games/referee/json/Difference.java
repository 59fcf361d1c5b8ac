package games.referee.json;

import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** Finds where two JSON values part. */
final class Difference {
    private Difference() {}

    /** The first difference in words, if there is one. A null is the same as no key. */
    static Option<String> first(String path, Node saved, Node found) {
        if (saved instanceof Node.Obj left && found instanceof Node.Obj right) {
            return Vector.ofAll(left.entries().keySet())
                    .appendAll(right.entries().keySet())
                    .distinct()
                    .iterator()
                    .flatMap(key -> first(
                            JsonPath.join(path, JsonPath.key(key)),
                            left.entries().getOrDefault(key, Node.Null.VALUE),
                            right.entries().getOrDefault(key, Node.Null.VALUE)))
                    .headOption();
        }
        if (saved instanceof Node.Arr left
                && found instanceof Node.Arr right
                && left.items().size() == right.items().size()) {
            return io.vavr.collection.Iterator.range(0, left.items().size())
                    .flatMap(i -> first(
                            path + JsonPath.index(i),
                            left.items().get(i),
                            right.items().get(i)))
                    .headOption();
        }
        return Option.when(
                !saved.equals(found),
                () -> path + " is " + found.describe() + ", but was saved as " + saved.describe());
    }
}
