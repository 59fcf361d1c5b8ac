package games.referee.json.shapes;

import games.referee.json.tree.Fault;
import games.referee.json.tree.Node;
import io.vavr.control.Option;
import java.util.Optional;

/** An option, as its value or null. The object that holds it decides whether that null is written or allowed. */
record OptionShape(Shape inner, boolean isJava) implements Shape {
    OptionShape {
        if (inner instanceof OptionShape) {
            throw Fault.unsupported("an option of an option has no JSON form");
        }
    }

    @Override
    public Node write(Object value) {
        return inner.writeNullable(isJava ? ((Optional<?>) value).orElse(null) : ((Option<?>) value).getOrNull());
    }

    @Override
    public Object read(Node node) {
        Option<Object> option = node instanceof Node.Null ? Option.none() : Option.some(inner.read(node));
        return isJava ? option.toJavaOptional() : option;
    }

    @Override
    public Node merge(Node base, Node over, boolean isWhole) {
        return inner.merge(base, over, isWhole);
    }

    @Override
    public Node fromSetting(String text) {
        return text.isEmpty() ? Node.Null.VALUE : inner.fromSetting(text);
    }

    @Override
    public Shape part(String key, Node node) {
        return inner.part(key, node);
    }
}
