package games.referee.json.shapes;

import games.referee.json.tree.Fault;
import games.referee.json.tree.JsonPath;
import games.referee.json.tree.Node;
import games.referee.json.tree.Parser;
import org.jspecify.annotations.Nullable;

/**
 * How the values of one Java type look in JSON. Its methods throw {@link Fault} with a path from the value,
 * which each holder extends on the way out.
 */
public interface Shape {
    Node write(Object value);

    /** Reads a value. The class that it makes always comes from the shape, never from the text. */
    Object read(Node node);

    default Node writeNullable(@Nullable Object value) {
        return value == null ? Node.Null.VALUE : write(value);
    }

    /**
     * Lays a text over what {@link #write} gave. Nothing is validated until the result is read.
     *
     * @param isWhole whether the text was written from a whole value, so that it lacks only keys that were added since.
     *     Options and map entries that it leaves out are then empty, and do not come from the base.
     */
    default Node merge(Node base, Node over, boolean isWhole) {
        return over;
    }

    /** The JSON that the value in a {@code KEY=VALUE} setting stands for. */
    default Node fromSetting(String text) {
        return Parser.parse(text);
    }

    /** The shape of one part of {@code node}, for a setting's path. */
    default Shape part(String key, Node node) {
        throw new Fault("unknown-key", JsonPath.key(key), "is not a key: the value before it has no parts");
    }
}
