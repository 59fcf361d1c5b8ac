package games.referee.json.shapes;

import com.fasterxml.jackson.core.io.NumberOutput;
import games.referee.core.Dice;
import games.referee.core.DiceExpression;
import games.referee.core.Fraction;
import games.referee.core.Rejection;
import games.referee.core.Rng;
import games.referee.core.Text;
import games.referee.json.tree.Fault;
import games.referee.json.tree.Node;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.lang.invoke.MethodType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;

/** The shapes of values that have no parts. */
public final class Scalars {
    /** JavaScript rounds whole numbers from here up. */
    private static final long FIRST_INEXACT = 1L << 53;

    private static final int LONGEST_NUMBER = 10_000;
    private static final Pattern WHOLE = Pattern.compile("[-+]?[0-9]+");
    private static final Pattern DECIMAL = Pattern.compile("[-+]?([0-9]+\\.?[0-9]*|\\.[0-9]+)([eE][-+]?[0-9]{1,9})?");
    private static final String DICE = "dice, such as \"2d6+1\"";
    private static final String LONG = "a whole number in a string, such as \"42\"";

    private static final Map<Class<?>, Shape> SHAPES = Map.ofEntries(
            Map.entry(Boolean.class, new Scalar(value -> new Node.Bool((Boolean) value), Scalars::bool, Scalars::flag)),
            Map.entry(Byte.class, whole(Byte.MIN_VALUE, Byte.MAX_VALUE, Long::byteValue)),
            Map.entry(Short.class, whole(Short.MIN_VALUE, Short.MAX_VALUE, Long::shortValue)),
            Map.entry(Integer.class, whole(Integer.MIN_VALUE, Integer.MAX_VALUE, Long::intValue)),
            Map.entry(Long.class, text(Scalars::readLong)),
            Map.entry(BigInteger.class, text(node -> bigInteger(node.asString(LONG)))),
            Map.entry(Double.class, new Scalar(Scalars::writeDouble, Scalars::readDouble, Scalars::number)),
            Map.entry(
                    BigDecimal.class,
                    new Scalar(Scalars::writeNumber, node -> decimal(node, "a number"), Scalars::number)),
            Map.entry(String.class, text(node -> node.asString("a string"))),
            Map.entry(Dice.class, text(node -> parsed(Dice.parse(node.asString(DICE))))),
            Map.entry(DiceExpression.class, text(node -> parsed(DiceExpression.parse(node.asString(DICE))))),
            Map.entry(Rng.class, text(node -> parsed(Rng.parse(node.asString("an RNG, such as \"seeded:42\""))))),
            Map.entry(Fraction.class, text(Scalars::fraction)));

    private Scalars() {}

    record Scalar(Function<Object, Node> writer, Function<Node, Object> reader, Function<String, Node> setting)
            implements Shape {
        @Override
        public Node write(Object value) {
            return writer.apply(value);
        }

        @Override
        public Object read(Node node) {
            return reader.apply(node);
        }

        @Override
        public Node fromSetting(String text) {
            return setting.apply(text);
        }
    }

    public static Option<Shape> of(Class<?> type) {
        if (type != Dice.class && DiceExpression.class.isAssignableFrom(type)) {
            return Option.of(SHAPES.get(DiceExpression.class));
        }
        return type.isEnum()
                ? Option.some(new EnumShape(type))
                : Option.of(SHAPES.get(MethodType.methodType(type).wrap().returnType()));
    }

    /** Reads a whole number from 1 up. */
    public static int readCount(Node node) {
        long count = readWhole(node, Integer.MIN_VALUE, Integer.MAX_VALUE);
        if (count < 1) {
            throw Fault.invalid("must be at least 1, but is " + count);
        }
        return (int) count;
    }

    private static Shape text(Function<Node, Object> reader) {
        return new Scalar(value -> new Node.Str(value.toString()), reader, Node.Str::new);
    }

    private static Shape whole(long min, long max, Function<Long, Object> narrow) {
        return new Scalar(Scalars::writeNumber, node -> narrow.apply(readWhole(node, min, max)), Scalars::number);
    }

    private static Node writeNumber(Object value) {
        return new Node.Num(value.toString());
    }

    /** {@link Double#toString} gives other digits from JDK 19 on. */
    private static Node writeDouble(Object value) {
        double number = (Double) value;
        return Double.isFinite(number) ? new Node.Num(NumberOutput.toString(number, true)) : Node.Null.VALUE;
    }

    private static Object readDouble(Node node) {
        double number = decimal(node, "a number").doubleValue();
        if (!Double.isFinite(number)) {
            throw Fault.invalid(node.describe() + " is out of range");
        }
        return number == 0 && node.describe().startsWith("-") ? -0.0 : number;
    }

    private static long readWhole(Node node, long min, long max) {
        // Nearly every number is a few plain digits, and a large file has a million of them.
        if (node instanceof Node.Num plain && isFewDigits(plain.text()) && Integer.parseInt(plain.text()) <= max) {
            return Integer.parseInt(plain.text());
        }
        BigDecimal number = decimal(node, "a whole number");
        if (number.compareTo(BigDecimal.valueOf(min)) < 0 || number.compareTo(BigDecimal.valueOf(max)) > 0) {
            throw Fault.invalid(node.describe() + " is out of range");
        }
        try {
            return number.longValueExact();
        } catch (ArithmeticException e) {
            throw Fault.wrongType("a whole number", node);
        }
    }

    private static boolean isFewDigits(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) < '0' || text.charAt(i) > '9') {
                return false;
            }
        }
        return text.length() < 10;
    }

    private static Object readLong(Node node) {
        if (node instanceof Node.Num) {
            if (decimal(node, LONG).abs().compareTo(BigDecimal.valueOf(FIRST_INEXACT)) >= 0) {
                throw Fault.invalid("may have been rounded: write a number this large in a string");
            }
            return readWhole(node, Long.MIN_VALUE, Long.MAX_VALUE);
        }
        BigInteger number = bigInteger(node.asString(LONG));
        if (number.bitLength() >= Long.SIZE) {
            throw Fault.invalid("must fit in 64 bits, but is " + Text.quote(number.toString()));
        }
        return number.longValue();
    }

    private static BigDecimal decimal(Node node, String expected) {
        if (node instanceof Node.Num number && DECIMAL.matcher(number.text()).matches()) {
            return new BigDecimal(number.text());
        }
        throw Fault.wrongType(expected, node);
    }

    private static BigInteger bigInteger(String text) {
        if (text.length() > LONGEST_NUMBER || !WHOLE.matcher(text).matches()) {
            throw Fault.invalid("must be a whole number, but is " + Text.quote(text));
        }
        return new BigInteger(text);
    }

    private static Object fraction(Node node) {
        String[] parts = node.asString("a fraction, such as \"5/108\"").split("/", 2);
        BigInteger denominator = parts.length == 1 ? BigInteger.ONE : bigInteger(parts[1]);
        return Fault.at("", () -> Fraction.of(bigInteger(parts[0]), denominator));
    }

    private static Object bool(Node node) {
        if (node instanceof Node.Bool bool) {
            return bool.value();
        }
        throw Fault.wrongType("true or false", node);
    }

    private static Object parsed(Either<Rejection, ?> result) {
        return result.getOrElseThrow(rejection -> Fault.invalid(rejection.message()));
    }

    /** Other text stays a string, for the reader to refuse. */
    private static Node number(String text) {
        return text.length() <= 100 && DECIMAL.matcher(text).matches() ? new Node.Num(text) : new Node.Str(text);
    }

    private static Node flag(String text) {
        String lower = text.toLowerCase(Locale.ROOT);
        return lower.equals("true") || lower.equals("false") ? new Node.Bool(lower.equals("true")) : new Node.Str(text);
    }
}
