package games.referee.table;

import games.referee.core.Game;
import games.referee.core.InvalidValueException;
import games.referee.core.Notation;
import games.referee.core.Require;
import games.referee.core.Text;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.TreeMap;
import io.vavr.collection.Vector;

/**
 * What one peer tells all the others. It repeats whatever they have not acknowledged, so any packet may be lost.
 *
 * <pre>
 * rollback 1
 * has 42 39
 * agreed 0 31
 * from 40
 * move tick left
 * move tick left fire
 * check 30 board=-1874 dice=99121
 * </pre>
 *
 * @param has how many of each seat's moves the sender holds
 * @param agreed for each seat, the frame after the last that the sender has compared with it and found alike
 * @param from the frame of the first of the sender's moves
 * @param checks the hashes of the sender's confirmed frames
 */
record Packet<A>(
        Seq<Integer> has, Seq<Integer> agreed, int from, Seq<A> moves, Map<Integer, Map<String, Integer>> checks) {
    private static final String HEADER = "rollback 1";
    private static final int HEAD_LINES = 4;

    String text(Notation<A> notation) {
        StringBuilder text = new StringBuilder(HEADER)
                .append(has.mkString("\nhas ", " ", ""))
                .append(agreed.mkString("\nagreed ", " ", ""))
                .append("\nfrom ")
                .append(from);
        moves.forEach(move -> text.append("\nmove ").append(notation.format(move)));
        checks.forEach((frame, hashes) -> {
            text.append("\ncheck ").append(frame);
            hashes.forEach(
                    (name, hash) -> text.append(' ').append(name).append('=').append(hash));
        });
        return text.toString();
    }

    /** Throws {@link InvalidValueException} with the line and the cause. */
    static <A> Packet<A> parse(String text, Game<?, ?, A, ?> game) {
        String[] lines = text.split("\n", -1);
        Require.that(lines[0].equals(HEADER), place(0), "must be '" + HEADER + "', but is " + Text.quote(lines[0]));
        Require.that(lines.length >= HEAD_LINES, place(lines.length), "is missing");
        int seats = game.seats().count();
        Seq<Integer> has = counts(lines, 1, "has ", seats);
        Seq<Integer> agreed = counts(lines, 2, "agreed ", seats);
        int from = counts(lines, 3, "from ", 1).head();
        Seq<A> moves = Vector.empty();
        Map<Integer, Map<String, Integer>> checks = TreeMap.empty();
        for (int at = HEAD_LINES; at < lines.length; at++) {
            if (lines[at].startsWith("check ")) {
                Seq<String> words = Vector.of(after(lines, at, "check ").split(" ", -1));
                checks = checks.put(number(words.head(), at), hashes(words.tail(), at));
            } else {
                // A move is mostly the last one again, and parsing it costs more than playing it.
                boolean isRepeat = lines[at].equals(lines[at - 1]) && !moves.isEmpty();
                moves = moves.append(isRepeat ? moves.last() : move(after(lines, at, "move "), at, game));
            }
        }
        return new Packet<>(has, agreed, from, moves, checks);
    }

    private static <A> A move(String command, int at, Game<?, ?, A, ?> game) {
        A move = game.ruleSet()
                .notation()
                .parse(command)
                .getOrElseThrow(rejection -> new InvalidValueException(place(at), rejection.message()));
        Require.that(!game.isHostAction(move), place(at), "is a host action");
        return move;
    }

    private static Map<String, Integer> hashes(Seq<String> words, int at) {
        Map<String, Integer> hashes = TreeMap.empty();
        for (String word : words) {
            int equals = word.lastIndexOf('=');
            Require.that(equals > 0, place(at), "must have NAME=HASH, but has " + Text.quote(word));
            hashes = hashes.put(Text.printable(word.substring(0, equals)), number(word.substring(equals + 1), at));
        }
        return hashes;
    }

    private static Seq<Integer> counts(String[] lines, int at, String keyword, int size) {
        Seq<Integer> counts = Vector.of(after(lines, at, keyword).split(" ", -1))
                .map(word -> Require.atLeast(place(at), number(word, at), 0));
        Require.that(counts.size() == size, place(at), "has " + counts.size() + " numbers, not " + size);
        return counts;
    }

    private static String after(String[] lines, int at, String keyword) {
        if (!lines[at].startsWith(keyword)) {
            throw new InvalidValueException(
                    place(at), "must begin with '" + keyword + "', but is " + Text.quote(lines[at]));
        }
        return lines[at].substring(keyword.length());
    }

    private static int number(String word, int at) {
        try {
            return Integer.parseInt(word);
        } catch (NumberFormatException e) {
            throw new InvalidValueException(place(at), Text.quote(word) + " is not a 32-bit whole number");
        }
    }

    private static String place(int at) {
        return "line " + (at + 1);
    }
}
