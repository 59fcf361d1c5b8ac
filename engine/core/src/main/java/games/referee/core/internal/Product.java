package games.referee.core.internal;

import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A type that is no more than its components: a record, or a Kotlin data class or object.
 *
 * @param maker the constructor that takes the components, or the field that holds an object's one instance
 */
public record Product(Seq<Component> components, AccessibleObject maker) {
    /** One component, and the method that gives it. */
    public record Component(String name, Method accessor) {}

    public static Option<Product> of(Class<?> type) {
        if (type.isRecord()) {
            Seq<Component> components =
                    List.of(type.getRecordComponents()).map(each -> new Component(each.getName(), each.getAccessor()));
            return constructor(type, components.map(Component::accessor)).map(all -> new Product(components, all));
        }
        return isKotlin(type) ? ofObject(type).orElse(() -> ofDataClass(type)) : Option.none();
    }

    /**
     * What refuses a null that a Kotlin data class forbids: its constructor, or its {@code copy} if a value class has
     * made that private. Kotlin checks no private call, and nothing else tells at run time which components may be null.
     */
    public Option<Executable> nullCheck() {
        if (!(maker instanceof Constructor<?> constructor && isKotlin(constructor.getDeclaringClass()))) {
            return Option.none();
        }
        return List.<Executable>of(constructor.getDeclaringClass().getDeclaredMethods())
                .filter(method -> isNamed(method, "copy")
                        && Arrays.equals(method.getParameterTypes(), constructor.getParameterTypes()))
                .prepend(constructor)
                .find(call -> !Modifier.isPrivate(call.getModifiers()));
    }

    private static boolean isKotlin(Class<?> type) {
        return List.of(type.getDeclaredAnnotations())
                .exists(mark -> mark.annotationType().getName().equals("kotlin.Metadata"));
    }

    private static Option<Product> ofObject(Class<?> type) {
        return List.of(type.getDeclaredFields())
                .find(field -> field.getName().equals("INSTANCE") && field.getType() == type && isStatic(field))
                .map(instance -> new Product(List.empty(), instance));
    }

    private static Option<Product> ofDataClass(Class<?> type) {
        Seq<Method> methods = List.of(type.getDeclaredMethods()).filter(method -> !method.isSynthetic());
        Seq<Method> accessors = List.rangeClosed(1, methods.size())
                .map(number -> methods.find(method -> isNamed(method, "component" + number)))
                .takeWhile(Option::isDefined)
                .map(Option::get);
        boolean isData = !accessors.isEmpty() && methods.exists(method -> isNamed(method, "copy"));
        return constructor(type, accessors)
                .filter(all -> isData)
                .flatMap(all -> names(all).map(names -> new Product(names.zipWith(accessors, Component::new), all)));
    }

    /** Kotlin adds a suffix for an internal property, and for one of a value class. */
    private static boolean isNamed(Executable method, String name) {
        return method.getName().split("[-$]", 2)[0].equals(name);
    }

    /** Parameters keep their names only on request. Fields always do, and the constructor's come first, in its order. */
    private static Option<Seq<String>> names(Constructor<?> constructor) {
        Seq<Parameter> parameters = List.of(constructor.getParameters());
        if (parameters.head().isNamePresent()) {
            return Option.some(parameters.map(Parameter::getName));
        }
        Seq<Field> fields = List.of(constructor.getDeclaringClass().getDeclaredFields())
                .filter(field -> !isStatic(field) && !field.isSynthetic())
                .take(parameters.size());
        return Option.when(
                fields.corresponds(parameters, (field, parameter) -> field.getType() == parameter.getType()),
                fields.map(Field::getName));
    }

    private static boolean isStatic(Field field) {
        return Modifier.isStatic(field.getModifiers());
    }

    private static Option<Constructor<?>> constructor(Class<?> type, Seq<Method> accessors) {
        Object[] types = accessors.map(Method::getReturnType).toJavaArray();
        return List.<Constructor<?>>of(type.getDeclaredConstructors())
                .find(each -> Arrays.equals(each.getParameterTypes(), types));
    }

    /**
     * Stands for {@code trySetAccessible}, which Android lacks. The caller gives the call, as a package is opened to
     * the module that makes it.
     */
    public static boolean tryToOpen(Runnable opening) {
        try {
            opening.run();
            return true;
        } catch (RuntimeException e) {
            return false;
        }
    }

    /** Makes a value. A caller that is allowed to should first make the {@link #maker} accessible. */
    public Object make(@Nullable Object[] values) throws ReflectiveOperationException {
        return maker instanceof Constructor<?> constructor
                ? constructor.newInstance(values)
                : ((Field) maker).get(null);
    }
}
