package games.referee.testkit;

import io.vavr.collection.List;
import java.nio.charset.StandardCharsets;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** Damaged copies of good input, for properties that say a parser gives a value or a typed error and never throws. */
public final class Mutations {
    private static final List<String> TROUBLE = List.of(
            "",
            " ",
            "\t",
            "\n",
            "\r",
            "\0",
            "\033[2J",
            "\"",
            "\\",
            ",",
            ":",
            ";",
            "=",
            "/",
            "{",
            "}",
            "[",
            "]",
            "-",
            "+",
            "0",
            "1",
            "9",
            "-1",
            "2147483647",
            "2147483648",
            "99999999999999999999",
            "1e999",
            "0.5",
            "null",
            "true",
            "é",
            "İ",
            "\u00a0",
            "\ufeff",
            "\ud83d",
            "🔮");

    private enum Kind {
        INSERT,
        REPLACE,
        DELETE,
        REPEAT,
        TRANSPLANT,
        RENUMBER,
        CUT_OFF
    }

    private record Edit(Kind kind, int where, int from, int length, String trouble) {
        String applyTo(String text) {
            int start = where % (text.length() + 1);
            int end = Math.min(text.length(), start + length);
            String head = text.substring(0, start);
            return switch (kind) {
                case INSERT -> head + trouble + text.substring(start);
                case REPLACE -> head + trouble + text.substring(end);
                case DELETE -> head + text.substring(end);
                case REPEAT -> text.substring(0, end) + text.substring(start);
                case TRANSPLANT ->
                    start == text.length()
                            ? text
                            : head + text.charAt(from % text.length()) + text.substring(start + 1);
                // Keeps the syntax whole, so that the checks behind it are reached.
                case RENUMBER ->
                    head + text.substring(start).replaceFirst("[0-9]+", String.valueOf(from >> (2 * length)));
                case CUT_OFF -> head;
            };
        }
    }

    private Mutations() {}

    /** One of the samples, after one to three edits: insertions, deletions, repeats, other numbers, or a cut. */
    public static Arbitrary<String> of(String... samples) {
        return edited(Arbitraries.of(samples), Arbitraries.of(TROUBLE.asJava()));
    }

    /** As {@link #of}, on the samples' UTF-8 bytes, so that the result may not be text at all. */
    public static Arbitrary<byte[]> ofBytes(String... samples) {
        Arbitrary<String> bytes = Arbitraries.of(samples)
                .map(sample -> new String(sample.getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1));
        Arbitrary<String> trouble = Arbitraries.oneOf(
                Arbitraries.of(TROUBLE.asJava()),
                Arbitraries.of("ÿþ", "þÿ", "ï»¿"),
                Arbitraries.chars().range('\0', 'ÿ').map(String::valueOf));
        return edited(bytes, trouble).map(text -> text.getBytes(StandardCharsets.ISO_8859_1));
    }

    private static Arbitrary<String> edited(Arbitrary<String> samples, Arbitrary<String> trouble) {
        Arbitrary<Integer> places = Arbitraries.randomValue(random -> random.nextInt(1 << 20));
        Arbitrary<Edit> edits = Combinators.combine(
                        Arbitraries.of(Kind.class), places, places, Arbitraries.of(1, 2, 3, 5, 8, 9), trouble)
                .as(Edit::new);
        return Combinators.combine(samples, edits.list().ofMinSize(1).ofMaxSize(3))
                .as((sample, list) -> List.ofAll(list).foldLeft(sample, (text, edit) -> edit.applyTo(text)));
    }
}
