package games.referee.json;

import games.referee.json.shapes.AnyShape;
import games.referee.json.shapes.FamilyShape;
import games.referee.json.shapes.Shapes;
import games.referee.json.shapes.Shown;
import games.referee.json.tree.Parser;
import games.referee.json.tree.Printer;
import io.vavr.control.Either;

/**
 * Writes views, events and other plain values as JSON, byte for byte the same on any JVM and in any locale, and
 * reads them back.
 *
 * <table>
 *   <caption>How values are written</caption>
 *   <tr><th>Java</th><th>JSON</th></tr>
 *   <tr><td>{@code boolean}, {@code int}, {@code double}, {@code BigDecimal}, {@code String}</td><td>as they are</td></tr>
 *   <tr><td>{@code long}, {@code BigInteger}, {@code Dice}, {@code DiceExpression}, {@code Fraction}, {@code Rng}</td><td>a string</td></tr>
 *   <tr><td>an enum</td><td>its name in kebab-case</td></tr>
 *   <tr><td>a record, or a Kotlin data class or object</td><td>an object, in the order of its components</td></tr>
 *   <tr><td>a member of a sealed family</td><td>the same, with {@code "type"} first</td></tr>
 *   <tr><td>a {@code Status}</td><td>an object with its {@code kind} and {@code side}</td></tr>
 *   <tr><td>an Immutables type</td><td>an object with sorted keys</td></tr>
 *   <tr><td>a Vavr or Java sequence, set or map</td><td>a list or an object, sorted if it has no order of its own</td></tr>
 *   <tr><td>{@code Option}, {@code Optional}</td><td>the value, or {@code null}</td></tr>
 * </table>
 */
public final class Json {
    private Json() {}

    /**
     * The value as one line of JSON.
     *
     * @throws JsonException if it holds a type that has no JSON form
     */
    public static String write(Object value) {
        return Printer.COMPACT.print(JsonException.thrown(() -> AnyShape.OBJECT.write(value)));
    }

    /** As {@link #write}, indented for people. Lines end in LF, and the last has no end. */
    public static String pretty(Object value) {
        return Printer.PRETTY.print(JsonException.thrown(() -> AnyShape.OBJECT.write(value)));
    }

    /**
     * Reads what {@link #write} gave, or {@link #event}. Unknown and duplicate keys are refused, and the type's own
     * checks are run. To read a generic type, such as a list of events, declare a record that holds it.
     *
     * @param type a record, an enum, a sealed family, or a type with a static {@code builder()}, as our views are
     */
    @SuppressWarnings("unchecked") // The shape makes this type, or its box.
    public static <T> Either<JsonProblem, T> read(Class<T> type, String json) {
        return JsonException.caught("", () -> (T) Shown.read(Shapes.of(type), Parser.parse(json)));
    }

    /**
     * Marks a value as an event, so that it is written as an object with a {@code "type"} even if it is an enum constant
     * or belongs to no sealed family. Pass the result to {@link #write}, alone or inside a list or a map.
     */
    public static Object event(Object event) {
        return JsonException.thrown(() -> FamilyShape.event(event));
    }
}
