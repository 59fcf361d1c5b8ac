package games.referee.dungeon.levels;

import games.referee.core.Text;
import games.referee.core.level.Legend;
import games.referee.dungeon.DungeonConfig;
import games.referee.dungeon.ItemKind;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
import io.vavr.control.Option;

/** What the characters of a level mean: the game's own glyphs, the config's kinds, and a file's legend. */
public final class Glyphs {
    public static final char WALL = '#';
    public static final char FLOOR = '.';
    public static final char PLAYER = '@';
    public static final char UP = '<';
    public static final char DOWN = '>';
    public static final char DOOR = '+';
    public static final char OPEN_DOOR = '\'';
    public static final char LOCKED_DOOR = '=';
    public static final char KEY = '(';
    public static final char TRAP = '^';
    static final char UNKNOWN = 0;

    private static final Array<ItemKind> ITEMS = Array.of(ItemKind.values());

    /** In the order of the items. */
    private static final String ITEM_GLYPHS = "$!%/[";

    /** The legend's names that no config can take. */
    public static final SortedMap<String, Character> FIXED_NAMES = ITEMS.foldLeft(
            TreeMap.of("wall", WALL, "floor", FLOOR, "player", PLAYER, "up", UP, "down", DOWN),
            (names, item) -> names.put(Text.nameOf(item), of(item)));

    /** Those that give way to a kind of enemy with the name or the glyph, as hosts' configs may have such kinds. */
    public static final SortedMap<String, Character> YIELDING_NAMES =
            TreeMap.of("door", DOOR, "open-door", OPEN_DOOR, "locked-door", LOCKED_DOOR, "key", KEY, "trap", TRAP);

    /** For a level that has no config yet, where any visible character may turn out to be a host's enemy. */
    public static final Glyphs ANY = new Glyphs(FIXED_NAMES, "", Legend.STANDARD, true);

    final SortedMap<String, Character> names;
    final Legend legend;

    private final SortedMap<Integer, Character> meanings;
    private final String enemies;
    private final boolean acceptsAny;

    // A level has up to four million cells, nearly all of them ASCII.
    private final char[] asciiMeanings = new char[128];

    private Glyphs(SortedMap<String, Character> names, String enemies, Legend legend, boolean acceptsAny) {
        this.enemies = enemies;
        this.names = names;
        this.legend = legend;
        this.acceptsAny = acceptsAny;
        this.meanings = meanings(names, enemies, legend);
        for (int c = 0; c < asciiMeanings.length; c++) {
            asciiMeanings[c] = lookUp(c);
        }
    }

    public static Glyphs of(DungeonConfig config) {
        return of(config, Legend.STANDARD);
    }

    public static Glyphs of(DungeonConfig config, Legend legend) {
        SortedMap<String, Character> enemies =
                config.enemyKinds().mapValues(kind -> kind.glyph().charAt(0));
        return new Glyphs(
                FIXED_NAMES
                        .merge(enemies)
                        .merge(config.cellKinds().mapValues(kind -> kind.glyph().charAt(0)))
                        .merge(config.itemKinds().mapValues(kind -> kind.glyph().charAt(0)))
                        .merge(YIELDING_NAMES.filterValues(glyph -> !enemies.containsValue(glyph))),
                enemies.values().mkString(),
                legend,
                false);
    }

    public static char of(ItemKind item) {
        return ITEM_GLYPHS.charAt(ITEMS.indexOf(item));
    }

    public static Option<ItemKind> item(char glyph) {
        int index = glyph == FLOOR ? -1 : ITEM_GLYPHS.indexOf(glyph);
        return index == -1 ? Option.none() : Option.some(ITEMS.get(index));
    }

    /** Later entries win: the capitals give way to a host's glyphs, and those to the legend. */
    private static SortedMap<Integer, Character> meanings(
            SortedMap<String, Character> names, String enemies, Legend legend) {
        SortedMap<Integer, Character> meanings = TreeMap.of(
                (int) ' ', FLOOR,
                (int) 'R', names.getOrElse("rat", UNKNOWN),
                (int) 'S', names.getOrElse("snake", UNKNOWN));
        for (char glyph : names.values()) {
            // A file with glyphs to ignore was made for another game, where '=' may be a table and no locked door.
            boolean isIgnored =
                    legend.ignoresUnknown() && YIELDING_NAMES.containsValue(glyph) && enemies.indexOf(glyph) == -1;
            meanings = isIgnored ? meanings : meanings.put((int) glyph, glyph);
        }
        for (var entry : legend.meanings()) {
            // A name that means nothing is reported once, by legendMistakes, and not again at its glyph.
            meanings = meanings.put(entry._1(), names.getOrElse(entry._2(), FLOOR));
        }
        return meanings;
    }

    public static boolean isVisible(int c) {
        return c <= Character.MAX_VALUE
                && !Character.isSurrogate((char) c)
                && !Character.isISOControl(c)
                && !Character.isSpaceChar(c)
                && Character.getType(c) != Character.FORMAT
                && Character.getType(c) != Character.NON_SPACING_MARK;
    }

    /** The game's own glyph for a character of a level, or {@link #UNKNOWN}. */
    char meaningOf(int codePoint) {
        return codePoint < asciiMeanings.length ? asciiMeanings[codePoint] : lookUp(codePoint);
    }

    private char lookUp(int codePoint) {
        char meaning = meanings.getOrElse(codePoint, UNKNOWN);
        return meaning == UNKNOWN && acceptsAny && isVisible(codePoint) ? (char) codePoint : meaning;
    }

    boolean isEnemy(char meaning) {
        return enemies.indexOf(meaning) != -1;
    }

    /** A sentence for each entry of the legend that names nothing in the game. */
    public Seq<String> legendMistakes() {
        return legend.meanings()
                .values()
                .distinct()
                .filter(name -> !names.containsKey(name))
                .map(name -> "The legend has " + Text.quote(name) + ", which is not one of "
                        + names.keySet().mkString(", ") + "." + Text.didYouMean(name, names.keySet()));
    }
}
