package games.referee.json.shapes;

import games.referee.core.Status;
import games.referee.core.internal.Product;
import games.referee.json.tree.Fault;
import games.referee.json.tree.Node;
import io.vavr.collection.Traversable;
import io.vavr.control.Option;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;

/** Finds the shape of a type. */
public final class Shapes {
    private static final ByClass<Shape> DECLARED = new ByClass<>(type -> create(TypeRef.of(type)));

    private Shapes() {}

    public static Shape of(Class<?> type) {
        return DECLARED.get(type);
    }

    public static Shape of(TypeRef type) {
        return type.arguments().isEmpty() ? of(type.raw()) : create(type);
    }

    /** The shape of a value whose declared type is not known. */
    static Shape ofValue(Object value) {
        return of(value instanceof Enum<?> constant ? constant.getDeclaringClass() : value.getClass());
    }

    /** The type by which a value would be declared: its sealed family, or what a generated class implements. */
    public static Class<?> declaredTypeOf(Object value) {
        Class<?> own = value instanceof Enum<?> constant ? constant.getDeclaringClass() : value.getClass();
        return FamilyShape.familyOf(own)
                .getOrElse(() -> ObjectTypes.declarationOf(own).getOrElse(own));
    }

    /** Writes a value by the shape of its own class. */
    public static Node write(Object value) {
        return ofValue(value).write(value);
    }

    private static Shape create(TypeRef type) {
        Class<?> raw = type.raw();
        Option<Shape> simple = Scalars.of(raw);
        if (simple.isDefined()) {
            return simple.get();
        }
        if (Node.class.isAssignableFrom(raw)) {
            return AnyShape.NODE;
        }
        if (Option.class.isAssignableFrom(raw) || raw == Optional.class) {
            return new OptionShape(of(type.argument(0)), raw == Optional.class);
        }
        if (Map.class.isAssignableFrom(raw) || io.vavr.collection.Map.class.isAssignableFrom(raw)) {
            return new MapShape(raw, of(type.argument(0)), of(type.argument(1)));
        }
        if (Collection.class.isAssignableFrom(raw) || Traversable.class.isAssignableFrom(raw)) {
            return new ListShape(raw, type.argument(0));
        }
        Option<Product> product = Product.of(raw);
        if (product.isDefined()) {
            return ObjectTypes.ofProduct(type, product.get());
        }
        if (raw == Status.class) {
            return StatusShape.SHAPE;
        }
        if (raw == Object.class || raw == Number.class) {
            return new AnyShape(raw);
        }
        if (raw.isArray() || raw.isPrimitive() || raw.getName().startsWith("java.")) {
            throw unsupported(raw);
        }
        return ofClass(type);
    }

    private static Shape ofClass(TypeRef type) {
        Class<?> raw = type.raw();
        Option<Class<?>> declared = ObjectTypes.declarationOf(raw);
        if (declared.isDefined()) {
            // A hidden class's builder is not part of the type, and a module would not let it be called.
            boolean isPublic = Modifier.isPublic(raw.getModifiers());
            return isPublic && ObjectTypes.hasBuilder(raw) && !ObjectTypes.hasBuilder(declared.get())
                    ? ObjectTypes.ofBuilt(TypeRef.of(declared.get()), raw)
                    : ObjectTypes.ofAbstract(TypeRef.of(declared.get()));
        }
        if (ObjectTypes.hasBuilder(raw)) {
            return ObjectTypes.ofBuilt(type, raw);
        }
        if (raw.isSealed()) {
            return new FamilyShape(type);
        }
        if (Modifier.isAbstract(raw.getModifiers())) {
            return new AnyShape(raw);
        }
        throw unsupported(raw);
    }

    private static Fault unsupported(Class<?> type) {
        return Fault.unsupported(type.getTypeName() + " has no JSON form. Use numbers, strings, enums, records,"
                + " data classes, sealed interfaces, collections, options, or a type with a static builder().");
    }

    /** Lays JSON over a value, and reads the result. See {@link Shape#merge}. */
    public static <T> T overlay(T base, Node over, boolean isWhole) {
        return edit(base, (shape, node) -> shape.merge(node, over, isWhole));
    }

    /** Changes a value by way of its JSON. */
    @SuppressWarnings("unchecked") // It is read by the shape of the value's own class.
    public static <T> T edit(T value, BiFunction<Shape, Node, Node> change) {
        Shape shape = ofValue(value);
        return (T) shape.read(change.apply(shape, shape.write(value).withoutEmptyOptions()));
    }
}
