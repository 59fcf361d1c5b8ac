package games.referee.browser.probes;

import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.function.Function;

/** Questions and their answers, a line each, in ASCII so that nothing is lost on the way out of the browser. */
final class Transcript {
    /** Blanks of every kind, letters with awkward cases, digits of other scripts, marks, and whole and half pairs. */
    static final Seq<String> AWKWARD = List.of(
            "",
            " ",
            "\t",
            "\r",
            "\n",
            "\0",
            "\013",
            "\034",
            "\u0085",
            "\u00a0",
            "\u2003",
            "\u2007",
            "\u2028",
            "\u202f",
            "\u3000",
            "\ufeff",
            "\u200b",
            "\u202e",
            "\u0130",
            "\u0131",
            "\u00df",
            "\u03a3",
            "\u01c5",
            "\u212a",
            "\u00ba",
            "\u24b6",
            "\u5730\u4e0b",
            "\u0663",
            "\uff13",
            "\u030a",
            "\u2212",
            "-",
            "+",
            "\"",
            ",",
            "99999999999",
            "\ud83d\ude00",
            "\ud801\udc00",
            "\ud83d",
            "\ude00");

    private final StringBuilder lines = new StringBuilder();

    void ask(String question, Function<String, ?> answer) {
        write(question);
        lines.append(" => ");
        try {
            write(String.valueOf(answer.apply(question)));
        } catch (NumberFormatException | IndexOutOfBoundsException e) {
            // The platforms word these in their own ways.
            write(e instanceof NumberFormatException ? "no number" : "out of bounds");
        }
        lines.append('\n');
    }

    /** Asks with each awkward character put in for each {@code ^}, one place at a time. */
    void askSpoiled(String template, Function<String, ?> answer) {
        for (int at = template.indexOf('^'); at != -1; at = template.indexOf('^', at + 1)) {
            for (String awkward : AWKWARD) {
                ask((template.substring(0, at) + awkward + template.substring(at)).replace("^", ""), answer);
            }
        }
    }

    private void write(String text) {
        // The JDK and JavaScript tell the end of a Greek word differently, where a capital sigma is beside a digit or a
        // hyphen.
        for (char c : text.replace('\u03c2', '\u03c3').toCharArray()) {
            lines.append(c >= ' ' && c <= '~' ? String.valueOf(c) : "{" + Integer.toHexString(c) + "}");
        }
    }

    @Override
    public String toString() {
        return lines.toString();
    }
}
