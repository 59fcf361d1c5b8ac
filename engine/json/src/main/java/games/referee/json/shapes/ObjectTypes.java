package games.referee.json.shapes;

import games.referee.core.Dice;
import games.referee.core.DiceExpression;
import games.referee.core.internal.Product;
import games.referee.json.tree.Fault;
import io.vavr.Lazy;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the parts of records, Kotlin data classes and Immutables types by reflection. */
final class ObjectTypes {
    /** How an Immutables builder says that it lacks something. */
    private static final Pattern NOT_SET = Pattern.compile("required attributes are not set \\[(\\w+)");

    /** How a Kotlin data class does. */
    private static final Pattern NOT_NULL = Pattern.compile("specified as non-null is null: .*, parameter (\\w+)");

    private static final String EXPRESSION = "Expression";

    private ObjectTypes() {}

    /** The keys are the components, in their order. */
    static Shape ofProduct(TypeRef type, Product product) {
        Option<Executable> nullCheck = product.nullCheck();
        Option<Invoker> copy =
                nullCheck.filter(Method.class::isInstance).map(check -> Invoker.of(type.raw(), (Method) check));
        List<ObjectShape.Part> parts = product.components()
                .map(each -> part(type, each.name(), each.accessor(), nullCheck.isDefined()))
                .asJava();
        Lazy<Invoker> maker = Lazy.of(() -> Invoker.ofMaker(type.raw(), product));
        return new ObjectShape(type.raw(), parts, values -> {
            Object[] arguments = new Object[parts.size()];
            int next = 0;
            for (ObjectShape.Part part : parts) {
                if (!values.containsKey(part.name()) && !part.mayBeNull()) {
                    throw Fault.missing(part.name());
                }
                arguments[next++] = values.get(part.name());
            }
            try {
                Object made = maker.get().call(type.raw(), arguments);
                copy.forEach(check -> check.call(made, arguments));
                return made;
            } catch (Fault e) {
                Matcher notNull = NOT_NULL.matcher(e.problem().reason());
                throw notNull.find() ? new Fault("missing-key", notNull.group(1), "is missing or null") : e;
            }
        });
    }

    /** The keys are the accessors that the builder can set, sorted, as reflection has no fixed order. */
    static Shape ofBuilt(TypeRef type, Class<?> factory) {
        Method newBuilder = method(factory, "builder").get();
        Class<?> builderType = newBuilder.getReturnType();
        Map<String, Invoker> setters = new HashMap<>();
        List<ObjectShape.Part> parts = new ArrayList<>();
        accessors(type.raw())
                .forEach((key, accessor) -> Vector.of(builderType.getMethods())
                        .filter(setter -> setter.getName().equals(accessor.getName())
                                && setter.getParameterCount() == 1
                                && setter.getParameterTypes()[0].isAssignableFrom(accessor.getReturnType()))
                        .minBy(Method::toString)
                        .forEach(setter -> {
                            setters.put(key, Invoker.of(builderType, setter));
                            parts.add(part(type, key, accessor, false));
                        }));
        Invoker begin = Invoker.of(factory, newBuilder);
        Invoker build = Invoker.of(builderType, method(builderType, "build").get());
        return new ObjectShape(type.raw(), parts, values -> {
            Object builder = begin.call(factory);
            values.forEach(
                    (key, value) -> Objects.requireNonNull(setters.get(key)).call(builder, value));
            try {
                return build.call(builder);
            } catch (Fault e) {
                Matcher notSet = NOT_SET.matcher(e.problem().reason());
                throw notSet.find() ? Fault.missing(keyOf(type.raw(), notSet.group(1))) : e;
            }
        });
    }

    /** Without a builder the keys are the abstract accessors, sorted, and the type can only be written. */
    static Shape ofAbstract(TypeRef type) {
        if (hasBuilder(type.raw())) {
            return ofBuilt(type, type.raw());
        }
        List<ObjectShape.Part> parts = accessors(type.raw())
                .filterValues(accessor -> Modifier.isAbstract(accessor.getModifiers()))
                .map(entry -> part(type, entry._1(), entry._2(), false))
                .asJava();
        return new ObjectShape(type.raw(), parts, values -> {
            throw Fault.unsupported(type.raw().getName() + " cannot be read, as it has no static builder()");
        });
    }

    /** The abstract type that a class only implements: the one it was generated from, or a hidden class's parent. */
    static Option<Class<?>> declarationOf(Class<?> type) {
        if (Modifier.isAbstract(type.getModifiers())) {
            return Option.none();
        }
        Class<?> outer = type.getEnclosingClass() == null ? type : type.getEnclosingClass();
        if (outer.getSimpleName().startsWith("Immutable")) {
            return Vector.<Class<?>>of(type.getInterfaces())
                    .prepend(type.getSuperclass())
                    .find(parent -> Modifier.isAbstract(parent.getModifiers())
                            && type.getSimpleName()
                                    .endsWith(parent.getSimpleName().replaceFirst("^Abstract", "")));
        }
        Class<?> parent = type.getSuperclass();
        boolean isHidden = !Modifier.isPublic(type.getModifiers());
        return Option.when(
                isHidden
                        && Modifier.isAbstract(parent.getModifiers())
                        && !parent.getName().startsWith("java."),
                parent);
    }

    static boolean hasBuilder(Class<?> type) {
        return method(type, "builder")
                .exists(builder -> Modifier.isStatic(builder.getModifiers())
                        && method(builder.getReturnType(), "build").isDefined());
    }

    private static ObjectShape.Part part(TypeRef owner, String key, Method accessor, boolean checksNull) {
        Invoker getter = Invoker.of(owner.raw(), accessor);
        return new ObjectShape.Part(
                key,
                value -> getter.call(value),
                Lazy.of(() -> Shapes.of(owner.resolve(accessor.getGenericReturnType()))),
                checksNull && !accessor.getReturnType().isPrimitive());
    }

    /** The accessors by their keys. Of two with one key, the later name has it. */
    private static SortedMap<String, Method> accessors(Class<?> type) {
        return Vector.of(type.getMethods())
                .filter(method -> method.getParameterCount() == 0
                        && !Modifier.isStatic(method.getModifiers())
                        && !method.isBridge()
                        && method(Object.class, method.getName()).isEmpty())
                .sortBy(Method::toString)
                .distinctBy(Method::getName)
                .sortBy(Method::getName)
                .foldLeft(TreeMap.empty(), (all, method) -> all.put(keyOf(type, method.getName()), method));
    }

    /**
     * A property's key is its name, but {@code DiceExpression fooExpression()} takes over the key of {@code Dice foo()}.
     * That is how a released type comes to take any dice, with its files unchanged.
     */
    private static String keyOf(Class<?> type, String property) {
        if (!property.endsWith(EXPRESSION)) {
            return property;
        }
        String plain = property.substring(0, property.length() - EXPRESSION.length());
        return returns(type, property, DiceExpression.class) && returns(type, plain, Dice.class) ? plain : property;
    }

    private static boolean returns(Class<?> type, String accessor, Class<?> result) {
        return method(type, accessor).exists(method -> method.getReturnType() == result);
    }

    private static Option<Method> method(Class<?> type, String name) {
        try {
            return Option.some(type.getMethod(name));
        } catch (NoSuchMethodException e) {
            return Option.none();
        }
    }
}
