package games.referee.dungeon.config;

import games.referee.core.InvalidValueException;
import games.referee.core.Require;
import games.referee.core.Text;
import games.referee.dungeon.CellKind;
import games.referee.dungeon.CustomItemKind;
import games.referee.dungeon.DungeonConfig;
import games.referee.dungeon.EnemyKind;
import games.referee.dungeon.GeneratorConfig;
import games.referee.dungeon.levels.FloorPlan;
import games.referee.dungeon.levels.Glyphs;
import games.referee.dungeon.levels.LevelCheck;
import games.referee.dungeon.levels.Palette;
import games.referee.dungeon.levels.Rooms;
import io.vavr.collection.List;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
import java.util.Locale;
import java.util.function.Function;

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
        checkKinds(config);
        if (config.generated()) {
            config.enemyKinds()
                    .forEach((name, kind) -> Require.that(
                            !Glyphs.YIELDING_NAMES.containsKey(name)
                                    && !Glyphs.YIELDING_NAMES.containsValue(
                                            kind.glyph().charAt(0)),
                            "enemyKinds." + name,
                            "has the name or the glyph of a door, a key or a trap, which generated floors need"));
        }
        LevelCheck.require(config.levels(), config);
    }

    public static void check(EnemyKind kind) {
        checkGlyph(kind.glyph());
        Require.range("hp", kind.hp(), 1, Limits.MAX_AMOUNT);
        Require.range("range", kind.range(), 0, Limits.MAX_RANGE);
        Require.range("firstFloor", kind.firstFloor(), 0, LevelCheck.MAX_FLOORS);
    }

    public static void check(GeneratorConfig generator) {
        Require.range("floors", generator.floors(), 1, LevelCheck.MAX_FLOORS);
        Require.range("width", generator.width(), 2 * Rooms.PLOT_WIDTH, Limits.MAX_GENERATED_SIDE);
        Require.range("height", generator.height(), Rooms.PLOT_HEIGHT, Limits.MAX_GENERATED_SIDE);
        Require.range("enemies", generator.enemies(), 0, Limits.MAX_PER_FLOOR);
        Require.range("moreEnemies", generator.moreEnemies(), 0, Limits.MAX_PER_FLOOR);
        Require.range("traps", generator.traps(), 0, Limits.MAX_PER_FLOOR);
        Require.range("moreTraps", generator.moreTraps(), 0, Limits.MAX_PER_FLOOR);
        Require.range("items", generator.items(), 0, Limits.MAX_PER_FLOOR);
    }

    public static void checkGlyph(String glyph) {
        Require.that(
                glyph.length() == 1 && Glyphs.isVisible(glyph.charAt(0)),
                "glyph",
                "must be one visible character below U+10000, but is " + Text.quote(glyph));
    }

    private static void checkKinds(DungeonConfig config) {
        SortedMap<String, Character> taken = claim(
                        Glyphs.FIXED_NAMES, "enemyKinds", config.enemyKinds(), EnemyKind::glyph, Limits.MAX_KINDS)
                .merge(Glyphs.YIELDING_NAMES)
                .merge(TreeMap.of(Palette.OUTSIDE, FloorPlan.EDGE));
        taken = claim(taken, "cellKinds", config.cellKinds(), CellKind::glyph, Palette.MAX_KINDS);
        claim(taken, "itemKinds", config.itemKinds(), CustomItemKind::glyph, Palette.MAX_KINDS);
    }

    /** Every kind must have a name that is fit to show, and a name and a glyph that nothing else has. */
    private static <K> SortedMap<String, Character> claim(
            SortedMap<String, Character> taken,
            String path,
            SortedMap<String, K> kinds,
            Function<K, String> glyphOf,
            int most) {
        Require.that(kinds.size() <= most, path, "must have at most " + most + " kinds");
        for (var kind : kinds) {
            String name = kind._1();
            Require.that(name != null, path, "must not have null for a name");
            Require.that(
                    isName(name),
                    path,
                    Text.quote(name) + " is not a name of 1 to 40 lower-case letters, digits and hyphens");
            Require.that(kind._2() != null, path + "." + name, "must not be null");
            char glyph = glyphOf.apply(kind._2()).charAt(0);
            Require.that(!taken.containsKey(name), path + "." + name, "has a name that is taken");
            for (var owner : taken) {
                if (owner._2() == glyph) {
                    throw new InvalidValueException(
                            path + "." + name + ".glyph", "'" + glyph + "' is also the glyph of " + owner._1());
                }
            }
            taken = taken.put(name, glyph);
        }
        return taken;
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
