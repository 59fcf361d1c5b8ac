package games.referee.jackson;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.type.WritableTypeId;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.BeanProperty;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializationConfig;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.jsontype.TypeSerializer;
import com.fasterxml.jackson.databind.ser.ContextualSerializer;
import com.fasterxml.jackson.databind.ser.Serializers;
import games.referee.json.shapes.AnyShape;
import games.referee.json.shapes.Shape;
import games.referee.json.shapes.Shapes;
import games.referee.json.tree.Fault;
import games.referee.json.tree.Node;
import io.vavr.Lazy;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes a game's value by the type that its holder declares, or by its own class where there is none. */
final class ValueWriter extends JsonSerializer<Object> implements ContextualSerializer {
    static final class Finder extends Serializers.Base {
        private final GameTypes types;

        Finder(GameTypes types) {
            this.types = types;
        }

        @Override
        public @Nullable JsonSerializer<?> findSerializer(
                SerializationConfig config, JavaType type, BeanDescription description) {
            return types.has(type) ? new ValueWriter(types, type, Lazy.of(() -> AnyShape.OBJECT)) : null;
        }
    }

    private final GameTypes types;
    private final JavaType type;
    private final Lazy<Shape> shape;

    private ValueWriter(GameTypes types, JavaType type, Lazy<Shape> shape) {
        this.types = types;
        this.type = type;
        this.shape = shape;
    }

    /** Jackson asks by the value's class, but it is the declared type that says whether a {@code "type"} is needed. */
    @Override
    public JsonSerializer<?> createContextual(SerializerProvider provider, @Nullable BeanProperty property) {
        JavaType holder = property == null ? null : property.getType();
        while (holder != null && !types.has(holder)) {
            holder = contentsOf(holder);
        }
        JavaType declared = holder;
        return declared != null && declared.isTypeOrSuperTypeOf(type.getRawClass())
                ? new ValueWriter(types, type, Lazy.of(() -> Shapes.of(GameTypes.refTo(declared))))
                : this;
    }

    private static @Nullable JavaType contentsOf(JavaType container) {
        return container.hasContentType()
                ? container.getContentType()
                : container.containedType(container.containedTypeCount() - 1);
    }

    @Override
    public void serialize(Object value, JsonGenerator out, SerializerProvider provider) throws IOException {
        try {
            write(shape.get().write(value), out);
        } catch (Fault e) {
            throw Faults.placed(e, reason -> JsonMappingException.from(out, reason));
        }
    }

    /** A host's type id goes around the value, as it does for a scalar, so that the value keeps its own keys. */
    @Override
    public void serializeWithType(Object value, JsonGenerator out, SerializerProvider provider, TypeSerializer typing)
            throws IOException {
        WritableTypeId id = typing.writeTypePrefix(out, typing.typeId(value, JsonToken.VALUE_STRING));
        serialize(value, out, provider);
        typing.writeTypeSuffix(out, id);
    }

    private static void write(Node node, JsonGenerator out) throws IOException {
        if (node instanceof Node.Obj object) {
            out.writeStartObject();
            for (Map.Entry<String, Node> entry : object.entries().entrySet()) {
                out.writeFieldName(entry.getKey());
                write(entry.getValue(), out);
            }
            out.writeEndObject();
        } else if (node instanceof Node.Arr list) {
            out.writeStartArray();
            for (Node item : list.items()) {
                write(item, out);
            }
            out.writeEndArray();
        } else if (node instanceof Node.Str string) {
            out.writeString(string.text());
        } else if (node instanceof Node.Num number) {
            writeNumber(number.text(), out);
        } else if (node instanceof Node.Bool bool) {
            out.writeBoolean(bool.value());
        } else {
            out.writeNull();
        }
    }

    /** A tree or a binary format would take a number's text for a string. */
    private static void writeNumber(String text, JsonGenerator out) throws IOException {
        if (out.canWriteFormattedNumbers()) {
            out.writeNumber(text);
            return;
        }
        BigDecimal number = new BigDecimal(text);
        if (number.scale() == 0 && number.unscaledValue().bitLength() < Integer.SIZE) {
            out.writeNumber(number.intValue());
        } else {
            out.writeNumber(number);
        }
    }
}
