package games.referee.json.shapes;

import games.referee.core.internal.Product;
import games.referee.json.tree.Fault;
import games.referee.json.tree.Node;

/** A type that does not tell what its values are, such as {@code Object}. They can be written, but not read. */
public record AnyShape(Class<?> declared) implements Shape {
    public static final Shape OBJECT = new AnyShape(Object.class);

    /** JSON that is carried along as it is, to be read once its type is known. */
    static final Shape NODE = new Shape() {
        @Override
        public Node write(Object value) {
            return (Node) value;
        }

        @Override
        public Object read(Node node) {
            return node;
        }
    };

    private static final ByClass<Boolean> IN_FAMILY =
            new ByClass<>(type -> Product.of(type).isDefined()
                    && Scalars.of(type).isEmpty()
                    && FamilyShape.familyOf(type).isDefined());

    @Override
    public Node write(Object value) {
        if (value instanceof Node node) {
            return node;
        }
        Shape shape = Shapes.ofValue(value);
        if (shape instanceof AnyShape) {
            throw Fault.unsupported("a bare " + value.getClass().getName() + " has no JSON form");
        }
        Node node = shape.write(value);
        return IN_FAMILY.get(value.getClass()) ? FamilyShape.tagged(value, node) : node;
    }

    @Override
    public Object read(Node node) {
        throw Fault.unsupported(declared.getName() + " cannot be read, as it does not tell which class to make."
                + " Use a record, a sealed interface, or a type with a static builder().");
    }
}
