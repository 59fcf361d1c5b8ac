package games.referee.json.shapes;

import games.referee.json.tree.Fault;
import io.vavr.Lazy;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the parts of records and Immutables types by reflection. */
final class ObjectTypes {
    /** How an Immutables builder says that it lacks something. */
    private static final Pattern NOT_SET = Pattern.compile("required attributes are not set \\[(\\w+)");

    private ObjectTypes() {}

    /** The keys are the components, in their order. */
    static Shape ofRecord(TypeRef type) {
        List<RecordComponent> components = List.of(type.raw().getRecordComponents());
        Lazy<Invoker> constructor = Lazy.of(() -> Invoker.ofConstructor(type.raw()));
        return new ObjectShape(
                components.stream().map(each -> part(type, each.getAccessor())).toList(), values -> {
                    Object[] arguments = new Object[components.size()];
                    for (int i = 0; i < arguments.length; i++) {
                        arguments[i] = values.get(components.get(i).getName());
                        if (arguments[i] == null) {
                            throw Fault.missing(components.get(i).getName());
                        }
                    }
                    return constructor.get().call(type.raw(), arguments);
                });
    }

    /** The keys are the accessors that the builder can set, sorted, as reflection has no fixed order. */
    static Shape ofBuilt(TypeRef type, Class<?> factory) {
        Method newBuilder = method(factory, "builder").get();
        Class<?> builderType = newBuilder.getReturnType();
        Map<String, Invoker> setters = new HashMap<>();
        List<ObjectShape.Part> parts = new ArrayList<>();
        for (Method accessor : accessors(type.raw())) {
            Vector.of(builderType.getMethods())
                    .filter(setter -> setter.getName().equals(accessor.getName())
                            && setter.getParameterCount() == 1
                            && setter.getParameterTypes()[0].isAssignableFrom(accessor.getReturnType()))
                    .minBy(Method::toString)
                    .forEach(setter -> {
                        setters.put(accessor.getName(), Invoker.of(builderType, setter));
                        parts.add(part(type, accessor));
                    });
        }
        Invoker begin = Invoker.of(factory, newBuilder);
        Invoker build = Invoker.of(builderType, method(builderType, "build").get());
        return new ObjectShape(parts, values -> {
            Object builder = begin.call(factory);
            values.forEach(
                    (key, value) -> Objects.requireNonNull(setters.get(key)).call(builder, value));
            try {
                return build.call(builder);
            } catch (Fault e) {
                Matcher notSet = NOT_SET.matcher(e.problem().reason());
                throw notSet.find() ? Fault.missing(notSet.group(1)) : e;
            }
        });
    }

    /** Without a builder the keys are the abstract accessors, sorted, and the type can only be written. */
    static Shape ofAbstract(TypeRef type) {
        if (hasBuilder(type.raw())) {
            return ofBuilt(type, type.raw());
        }
        List<ObjectShape.Part> parts = accessors(type.raw()).stream()
                .filter(accessor -> Modifier.isAbstract(accessor.getModifiers()))
                .map(accessor -> part(type, accessor))
                .toList();
        return new ObjectShape(parts, values -> {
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

    private static ObjectShape.Part part(TypeRef owner, Method accessor) {
        Invoker getter = Invoker.of(owner.raw(), accessor);
        return new ObjectShape.Part(
                accessor.getName(),
                value -> getter.call(value),
                Lazy.of(() -> Shapes.of(owner.resolve(accessor.getGenericReturnType()))));
    }

    private static List<Method> accessors(Class<?> type) {
        return Vector.of(type.getMethods())
                .filter(method -> method.getParameterCount() == 0
                        && !Modifier.isStatic(method.getModifiers())
                        && !method.isBridge()
                        && method(Object.class, method.getName()).isEmpty())
                .sortBy(Method::toString)
                .distinctBy(Method::getName)
                .sortBy(Method::getName)
                .asJava();
    }

    private static Option<Method> method(Class<?> type, String name) {
        try {
            return Option.some(type.getMethod(name));
        } catch (NoSuchMethodException e) {
            return Option.none();
        }
    }
}
