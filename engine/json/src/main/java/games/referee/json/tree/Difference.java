package games.referee.json.tree;

import io.vavr.collection.Iterator;
import io.vavr.control.Option;

/** A place where two JSON values part, and what each has there. */
public record Difference(String path, Node left, Node right) {
    /** The first difference, if there is one. A null is the same as no key. */
    public static Option<Difference> first(String path, Node left, Node right) {
        if (left.equals(right) || (left instanceof Node.Null && right instanceof Node.Null)) {
            return Option.none();
        }
        if (left instanceof Node.Obj one && right instanceof Node.Obj other) {
            return Iterator.concat(one.entries().keySet(), other.entries().keySet())
                    .distinct()
                    .flatMap(key -> first(JsonPath.join(path, JsonPath.key(key)), one.get(key), other.get(key)))
                    .headOption();
        }
        if (left instanceof Node.Arr one
                && right instanceof Node.Arr other
                && one.items().size() == other.items().size()) {
            return Iterator.range(0, one.items().size())
                    .flatMap(i -> first(
                            path + JsonPath.index(i),
                            one.items().get(i),
                            other.items().get(i)))
                    .headOption();
        }
        return Option.some(new Difference(path, left, right));
    }
}
