package games.referee.zombicide.text;

import games.referee.core.Text;
import games.referee.zombicide.Level;
import io.vavr.collection.Seq;

/** Scraps of English that the rejections, the narrator and the board share. */
public final class Words {
    public static final String QUOTE_NAMES = " A name with spaces goes in double quotes.";

    private static final int MOST_LISTED = 10;

    private Words() {}

    public static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    public static String a(String noun) {
        return ("aeiou".indexOf(noun.charAt(0)) == -1 ? "a " : "an ") + noun;
    }

    public static String title(Level level) {
        return level.name().charAt(0) + Text.nameOf(level).substring(1);
    }

    public static String oneOf(Seq<String> options) {
        return options.size() < 2 ? options.mkString() : options.init().mkString(", ") + " or " + options.last();
    }

    public static String unknown(String noun, String given, Seq<String> known) {
        String hint = Text.didYouMean(given, known);
        return "There is no " + noun + " " + Text.quote(given) + "." + (hint.isEmpty() ? choices(noun, known) : hint);
    }

    /** A sentence to add to a message. */
    public static String choices(String noun, Seq<String> known) {
        if (known.isEmpty()) {
            return " There are no " + noun + "s.";
        }
        String more = known.size() > MOST_LISTED ? " and " + (known.size() - MOST_LISTED) + " more" : "";
        return " The " + noun + "s: " + known.take(MOST_LISTED).mkString(", ") + more + ".";
    }
}
