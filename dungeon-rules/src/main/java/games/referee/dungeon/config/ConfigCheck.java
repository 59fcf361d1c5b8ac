package games.referee.dungeon.config;

import games.referee.core.Require;
import games.referee.core.Text;
import games.referee.dungeon.DungeonConfig;
import games.referee.dungeon.EnemyKind;
import games.referee.dungeon.levels.Glyphs;
import games.referee.dungeon.levels.LevelCheck;
import io.vavr.Tuple;
import io.vavr.collection.List;
import io.vavr.collection.SortedMap;
import java.util.Locale;

/** Refuses a config that cannot be played, naming the key. */
public final class ConfigCheck {
    private ConfigCheck() {}

    public static void check(DungeonConfig config) {
        Require.range("sightRadius", config.sightRadius(), 1, Limits.MAX_SIGHT);
        Require.range("goldValue", config.goldValue(), 0, Limits.MAX_AMOUNT);
        Require.range("potionHealing", config.potionHealing(), 0, Limits.MAX_AMOUNT);
        Require.range("foodHealing", config.foodHealing(), 0, Limits.MAX_AMOUNT);
        Require.range("weaponBonus", config.weaponBonus(), 0, Limits.MAX_AMOUNT);
        Require.range("armorBonus", config.armorBonus(), 0, Limits.MAX_AMOUNT);
        checkKinds(config.enemyKinds());
        LevelCheck.require(config.levels(), Glyphs.of(config));
    }

    public static void check(EnemyKind kind) {
        Require.that(
                kind.glyph().length() == 1 && Glyphs.isVisible(kind.glyph().charAt(0)),
                "glyph",
                "must be one visible character below U+10000, but is " + Text.quote(kind.glyph()));
        Require.range("hp", kind.hp(), 1, Limits.MAX_AMOUNT);
        Require.range("range", kind.range(), 0, Limits.MAX_RANGE);
    }

    /** Every kind must have a name that is fit to show, and a name and a glyph that nothing else has. */
    private static void checkKinds(SortedMap<String, EnemyKind> kinds) {
        Require.that(kinds.size() <= Limits.MAX_KINDS, "enemyKinds", "must have at most 100 kinds");
        SortedMap<Character, String> owners = Glyphs.FIXED_NAMES.map((name, glyph) -> Tuple.of(glyph, name));
        for (var kind : kinds) {
            String name = kind._1();
            Require.that(name != null, "enemyKinds", "must not have null for a name");
            Require.that(
                    isName(name),
                    "enemyKinds",
                    Text.quote(name) + " is not a name of 1 to 40 lower-case letters, digits and hyphens");
            Require.that(kind._2() != null, "enemyKinds." + name, "must not be null");
            char glyph = kind._2().glyph().charAt(0);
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
                && name.length() <= Limits.MAX_NAME_LENGTH
                && name.equals(name.toLowerCase(Locale.ROOT))
                && !isMark(name.charAt(0))
                && List.ofAll(name.toCharArray()).forAll(c -> Character.isLetterOrDigit(c) || c == '-' || isMark(c));
    }

    /** An accent or a vowel sign that is written as a character of its own, after its letter. */
    private static boolean isMark(char c) {
        return Character.getType(c) == Character.NON_SPACING_MARK
                || Character.getType(c) == Character.COMBINING_SPACING_MARK;
    }
}
