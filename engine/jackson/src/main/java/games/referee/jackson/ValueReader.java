package games.referee.jackson;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.deser.Deserializers;
import com.fasterxml.jackson.databind.exc.InvalidDefinitionException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.jsontype.TypeDeserializer;
import games.referee.json.shapes.Shape;
import games.referee.json.shapes.Shapes;
import games.referee.json.shapes.Shown;
import games.referee.json.tree.Fault;
import games.referee.json.tree.Parser;
import io.vavr.Lazy;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Reads a game's value as {@code Json.read} does. */
final class ValueReader extends JsonDeserializer<Object> {
    static final class Finder extends Deserializers.Base {
        private final GameTypes types;

        Finder(GameTypes types) {
            this.types = types;
        }

        @Override
        public @Nullable JsonDeserializer<?> findBeanDeserializer(
                JavaType type, DeserializationConfig config, BeanDescription description) {
            return types.has(type) ? new ValueReader(type) : null;
        }

        @Override
        public @Nullable JsonDeserializer<?> findEnumDeserializer(
                Class<?> type, DeserializationConfig config, BeanDescription description) {
            return findBeanDeserializer(config.constructType(type), config, description);
        }
    }

    private final JavaType type;
    private final Lazy<Shape> shape;

    private ValueReader(JavaType type) {
        this.type = type;
        shape = Lazy.of(() -> Shapes.of(GameTypes.refTo(type)));
    }

    @Override
    public Object deserialize(JsonParser in, DeserializationContext context) throws IOException {
        try {
            return Shown.read(shape.get(), Parser.read(in));
        } catch (Fault e) {
            // A server tells its own fault from its client's by these two classes.
            boolean isHostsFault = e.problem().code().equals("unsupported-type");
            throw Faults.placed(
                    e,
                    reason -> isHostsFault
                            ? InvalidDefinitionException.from(in, reason, type)
                            : MismatchedInputException.from(in, type, reason));
        }
    }

    @Override
    public Object deserializeWithType(JsonParser in, DeserializationContext context, TypeDeserializer typing)
            throws IOException {
        return typing.deserializeTypedFromScalar(in, context);
    }

    @Override
    public boolean isCachable() {
        return true;
    }
}
