package games.referee.jackson;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.KeyDeserializer;
import com.fasterxml.jackson.databind.SerializationConfig;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.deser.KeyDeserializers;
import com.fasterxml.jackson.databind.ser.Serializers;
import games.referee.json.shapes.Scalars;
import games.referee.json.shapes.Shape;
import games.referee.json.tree.Fault;
import games.referee.json.tree.Node;
import io.vavr.control.Option;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A game's enums, dice and other values that are one string, as the keys of a host's map. */
final class MapKeys extends Serializers.Base implements KeyDeserializers {
    private final GameTypes types;

    MapKeys(GameTypes types) {
        this.types = types;
    }

    private Option<Shape> shapeOf(JavaType type) {
        return types.has(type) ? Scalars.of(type.getRawClass()) : Option.none();
    }

    @Override
    public @Nullable JsonSerializer<?> findSerializer(
            SerializationConfig config, JavaType type, BeanDescription description) {
        return shapeOf(type).map(Writer::new).getOrNull();
    }

    @Override
    public @Nullable KeyDeserializer findKeyDeserializer(
            JavaType type, DeserializationConfig config, BeanDescription description) {
        return shapeOf(type).map(shape -> new Reader(type.getRawClass(), shape)).getOrNull();
    }

    private static final class Writer extends JsonSerializer<Object> {
        private final Shape shape;

        Writer(Shape shape) {
            this.shape = shape;
        }

        @Override
        public void serialize(Object key, JsonGenerator out, SerializerProvider provider) throws IOException {
            out.writeFieldName(shape.write(key).asString("a key"));
        }
    }

    private static final class Reader extends KeyDeserializer {
        private final Class<?> type;
        private final Shape shape;

        Reader(Class<?> type, Shape shape) {
            this.type = type;
            this.shape = shape;
        }

        @Override
        public Object deserializeKey(String key, DeserializationContext context) throws IOException {
            try {
                return shape.read(new Node.Str(key));
            } catch (Fault e) {
                return context.handleWeirdKey(type, key, "%s", e.problem().message());
            }
        }
    }
}
