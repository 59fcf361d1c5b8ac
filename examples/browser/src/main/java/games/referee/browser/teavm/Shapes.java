package games.referee.browser.teavm;

import static org.teavm.metaprogramming.Metaprogramming.emit;
import static org.teavm.metaprogramming.Metaprogramming.exit;
import static org.teavm.metaprogramming.Metaprogramming.unsupportedCase;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.teavm.extension.introspect.IntrospectClass;
import org.teavm.metaprogramming.CompileTime;
import org.teavm.metaprogramming.Meta;
import org.teavm.metaprogramming.Metaprogramming;
import org.teavm.metaprogramming.MethodCaller;
import org.teavm.metaprogramming.Value;

/**
 * Writes code for each record and sealed family. TeaVM runs a private method below, on the JVM, once for each class that
 * can reach the native method of the same name. What it emits is that method's body for the class.
 */
@CompileTime
@SuppressWarnings("UnusedMethod") // TeaVM finds the private methods by name.
final class Shapes {
    private Shapes() {}

    /** The members of a sealed family; null for any other type. */
    @Meta
    static native Class<?> @Nullable [] members(Class<?> type);

    private static void members(IntrospectClass<?> type) {
        Class<?> loaded = type.isEnum() ? null : load(type);
        if (loaded == null || !loaded.isSealed()) {
            unsupportedCase();
            return;
        }
        Class<?>[] members = loaded.getPermittedSubclasses();
        int count = members.length;
        Value<Class<?>[]> array = emit(() -> new Class<?>[count]);
        for (int i = 0; i < count; i++) {
            int index = i;
            Class<?> member = members[i];
            emit(() -> array.get()[index] = member);
        }
        exit(() -> array.get());
    }

    /** The components of a record; null for any other type. */
    @Meta
    static native Part @Nullable [] parts(Class<?> type);

    private static void parts(IntrospectClass<?> type) {
        RecordComponent[] components = components(type);
        if (components == null) {
            return;
        }
        int count = components.length;
        Value<Part[]> array = emit(() -> new Part[count]);
        for (int i = 0; i < count; i++) {
            int index = i;
            String name = components[i].getName();
            Class<?> own = components[i].getType();
            Class<?> item = components[i].getGenericType() instanceof ParameterizedType generic
                            && generic.getActualTypeArguments()[0] instanceof Class<?> argument
                    ? argument
                    : own;
            emit(() -> array.get()[index] = new Part(name, own, item));
        }
        exit(() -> array.get());
    }

    /** The values in a record; null for any other type. */
    @Meta
    static native Object @Nullable [] values(Class<?> type, Object record);

    private static void values(IntrospectClass<?> type, Value<Object> record) {
        RecordComponent[] components = components(type);
        if (components == null) {
            return;
        }
        int count = components.length;
        Value<Object[]> array = emit(() -> new Object[count]);
        for (int i = 0; i < count; i++) {
            int index = i;
            MethodCaller accessor = Metaprogramming.caller(type.declaredMethod(components[i].getName()));
            emit(() -> array.get()[index] = accessor.call(record.get()));
        }
        exit(() -> array.get());
    }

    /** Calls a record's canonical constructor. */
    @Meta
    static native Object make(Class<?> type, Object[] values);

    private static void make(IntrospectClass<?> type, Value<Object[]> values) {
        RecordComponent[] components = components(type);
        if (components == null) {
            return;
        }
        Class<?>[] types =
                Arrays.stream(components).map(RecordComponent::getType).toArray(Class<?>[]::new);
        MethodCaller constructor = Metaprogramming.caller(type.declaredJavaMethod("<init>", types));
        exit(() -> constructor.construct(values.get()));
    }

    /** For a type that is no record it is null, and the method gets no body. */
    private static RecordComponent @Nullable [] components(IntrospectClass<?> type) {
        Class<?> loaded = type.isRecord() ? load(type) : null;
        if (loaded == null) {
            unsupportedCase();
            return null;
        }
        return loaded.getRecordComponents();
    }

    /** Null for a class that TeaVM has made or replaced, such as a lambda's or one of the JDK's. */
    private static @Nullable Class<?> load(IntrospectClass<?> type) {
        try {
            return type.isPrimitive() || type.isArray() || type.name().startsWith("java.")
                    ? null
                    : Class.forName(
                            type.name(), false, Metaprogramming.environment().classLoader());
        } catch (ClassNotFoundException e) {
            return null;
        }
    }
}
