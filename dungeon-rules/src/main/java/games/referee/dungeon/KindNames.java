package games.referee.dungeon;

import games.referee.core.Require;
import games.referee.core.Text;
import io.vavr.Tuple;
import io.vavr.collection.List;
import io.vavr.collection.SortedMap;
import java.util.Locale;

/** The names by which configs, legends, events and views know the kinds of enemy, such as {@code cave-troll}. */
final class KindNames {
    private static final int LONGEST = 40;

    private KindNames() {}

    /** Every kind must have a name that is fit to show, and a name and a glyph that nothing else has. */
    static void check(SortedMap<String, EnemyKind> kinds) {
        Require.that(kinds.size() <= 100, "enemyKinds", "must have at most 100 kinds");
        SortedMap<Character, String> owners = Glyphs.FIXED_NAMES.map((name, glyph) -> Tuple.of(glyph, name));
        for (var kind : kinds) {
            String name = kind._1();
            char glyph = kind._2().glyph().charAt(0);
            Require.that(
                    isName(name),
                    "enemyKinds",
                    Text.quote(name) + " is not a name of 1 to 40 lower-case letters, digits and hyphens");
            Require.that(!Glyphs.FIXED_NAMES.containsKey(name), "enemyKinds." + name, "has a name that is taken");
            Require.that(
                    !owners.containsKey(glyph),
                    "enemyKinds." + name + ".glyph",
                    "'" + glyph + "' is also the glyph of " + owners.getOrElse(glyph, ""));
            owners = owners.put(glyph, name);
        }
    }

    private static boolean isName(String name) {
        return !name.isEmpty()
                && name.length() <= LONGEST
                && name.equals(name.toLowerCase(Locale.ROOT))
                && !isMark(name.charAt(0))
                && List.ofAll(name.toCharArray()).forAll(c -> Character.isLetterOrDigit(c) || c == '-' || isMark(c));
    }

    /** An accent or a vowel sign that is written as a character of its own, after its letter. */
    private static boolean isMark(char c) {
        return Character.getType(c) == Character.NON_SPACING_MARK
                || Character.getType(c) == Character.COMBINING_SPACING_MARK;
    }

    /** As in a sentence: {@code cave troll}. */
    static String spoken(String kind) {
        return kind.replace('-', ' ');
    }

    /** As in a list: {@code Cave troll}. */
    static String title(String kind) {
        return Character.toUpperCase(kind.charAt(0)) + spoken(kind).substring(1);
    }
}
