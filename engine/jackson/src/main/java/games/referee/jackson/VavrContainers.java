package games.referee.jackson;

import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializationConfig;
import com.fasterxml.jackson.databind.deser.Deserializers;
import com.fasterxml.jackson.databind.deser.std.StdDelegatingDeserializer;
import com.fasterxml.jackson.databind.ser.Serializers;
import com.fasterxml.jackson.databind.ser.std.StdDelegatingSerializer;
import com.fasterxml.jackson.databind.type.TypeFactory;
import com.fasterxml.jackson.databind.util.Converter;
import games.referee.json.shapes.Containers;
import io.vavr.Value;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.Set;
import io.vavr.control.Option;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Has Jackson take a Vavr container, such as {@code match.events()}, for its twin in {@code java.util}. So each item is
 * written as it would be anywhere else, whether it is a game's or the host's.
 */
final class VavrContainers {
    private VavrContainers() {}

    static final class Writers extends Serializers.Base {
        @Override
        public @Nullable JsonSerializer<?> findSerializer(
                SerializationConfig config, JavaType type, BeanDescription description) {
            return twinOf(type, config.getTypeFactory())
                    .map(twin -> new StdDelegatingSerializer(new Conversion(type, twin, VavrContainers::toTwin)))
                    .getOrNull();
        }
    }

    static final class Readers extends Deserializers.Base {
        @Override
        public @Nullable JsonDeserializer<?> findBeanDeserializer(
                JavaType type, DeserializationConfig config, BeanDescription description) {
            return twinOf(type, config.getTypeFactory())
                    .map(twin -> new Conversion(twin, type, value -> fromTwin(type, value)))
                    .map(conversion -> type.isTypeOrSubTypeOf(Option.class)
                            ? new OptionReader(conversion, conversion.from(), null)
                            : new StdDelegatingDeserializer<>(conversion))
                    .getOrNull();
        }
    }

    private static Option<JavaType> twinOf(JavaType type, TypeFactory factory) {
        JavaType first = type.containedTypeOrUnknown(0);
        if (type.isTypeOrSubTypeOf(Map.class)) {
            return Option.some(factory.constructMapType(LinkedHashMap.class, first, type.containedTypeOrUnknown(1)));
        }
        if (type.isTypeOrSubTypeOf(Seq.class) || type.isTypeOrSubTypeOf(Set.class)) {
            return Option.some(factory.constructCollectionType(List.class, first));
        }
        return Option.when(type.isTypeOrSubTypeOf(Option.class), first);
    }

    private static @Nullable Object toTwin(Object container) {
        if (container instanceof Map<?, ?> map) {
            java.util.Map<Object, Object> entries = new LinkedHashMap<>();
            map.forEach((key, value) -> entries.put(key, value));
            return entries;
        }
        return container instanceof Option<?> option ? option.getOrNull() : ((Value<?>) container).toJavaList();
    }

    @SuppressWarnings("unchecked") // Jackson has read the twin that was asked for.
    private static Object fromTwin(JavaType type, Object twin) {
        if (type.isTypeOrSubTypeOf(Option.class)) {
            return Option.some(twin);
        }
        return type.isTypeOrSubTypeOf(Map.class)
                ? Containers.map(type.getRawClass(), (java.util.Map<Object, Object>) twin)
                : Containers.collection(
                        type.getRawClass(),
                        (Collection<Object>) twin,
                        type.containedTypeOrUnknown(0).isTypeOrSubTypeOf(Comparable.class));
    }

    private record Conversion(JavaType from, JavaType to, Function<Object, @Nullable Object> function)
            implements Converter<Object, Object> {
        @Override
        public @Nullable Object convert(Object value) {
            return function.apply(value);
        }

        @Override
        public JavaType getInputType(TypeFactory factory) {
            return from;
        }

        @Override
        public JavaType getOutputType(TypeFactory factory) {
            return to;
        }
    }

    /** Takes a null, or no key, for an empty option. */
    private static final class OptionReader extends StdDelegatingDeserializer<Object> {
        private static final long serialVersionUID = 1;

        OptionReader(Converter<Object, Object> converter, JavaType item, @Nullable JsonDeserializer<?> itemReader) {
            super(converter, item, itemReader);
        }

        @Override
        protected StdDelegatingDeserializer<Object> withDelegate(
                Converter<Object, Object> converter, JavaType item, JsonDeserializer<?> itemReader) {
            return new OptionReader(converter, item, itemReader);
        }

        @Override
        public Object getNullValue(DeserializationContext context) {
            return Option.none();
        }

        @Override
        public Object getAbsentValue(DeserializationContext context) {
            return Option.none();
        }
    }
}
