package games.referee.dungeon;

import games.referee.core.Text;
import games.referee.core.level.Legend;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import io.vavr.collection.SortedSet;
import io.vavr.collection.TreeMap;
import io.vavr.collection.TreeSet;

/** What the characters of a level mean: the game's own glyphs, the config's enemies, and a file's legend. */
final class Glyphs {
    static final char WALL = '#';
    static final char FLOOR = '.';
    static final char PLAYER = '@';
    static final char UP = '<';
    static final char DOWN = '>';
    static final char UNKNOWN = 0;

    /** The legend's names for all but the enemies. */
    static final SortedMap<String, Character> FIXED_NAMES = List.of(ItemKind.values())
            .foldLeft(
                    TreeMap.of("wall", WALL, "floor", FLOOR, "player", PLAYER, "up", UP, "down", DOWN),
                    (names, item) -> names.put(Text.nameOf(item), item.glyph()));

    /** For a level that has no config yet, where any visible character may turn out to be a host's enemy. */
    static final Glyphs ANY = new Glyphs(FIXED_NAMES, List.empty(), Legend.STANDARD, true);

    private final SortedMap<String, Character> names;
    private final SortedMap<Integer, Character> meanings;
    private final SortedSet<Character> enemies;
    private final Legend legend;
    private final boolean acceptsAny;

    // A level has up to four million cells, nearly all of them ASCII.
    private final char[] asciiMeanings = new char[128];

    private Glyphs(SortedMap<String, Character> names, Seq<Character> enemies, Legend legend, boolean acceptsAny) {
        this.names = names;
        this.enemies = TreeSet.ofAll(enemies);
        this.legend = legend;
        this.acceptsAny = acceptsAny;
        this.meanings = meanings(names, legend);
        for (int c = 0; c < asciiMeanings.length; c++) {
            asciiMeanings[c] = lookUp(c);
        }
    }

    static Glyphs of(DungeonConfig config) {
        return of(config, Legend.STANDARD);
    }

    static Glyphs of(DungeonConfig config, Legend legend) {
        SortedMap<String, Character> enemies =
                config.enemyKinds().mapValues(kind -> kind.glyph().charAt(0));
        return new Glyphs(FIXED_NAMES.merge(enemies), enemies.values(), legend, false);
    }

    /** Later entries win: the capitals give way to a host's glyphs, and those to the legend. */
    private static SortedMap<Integer, Character> meanings(SortedMap<String, Character> names, Legend legend) {
        SortedMap<Integer, Character> meanings = TreeMap.of(
                (int) ' ', FLOOR,
                (int) 'R', names.getOrElse("rat", UNKNOWN),
                (int) 'S', names.getOrElse("snake", UNKNOWN));
        for (char glyph : names.values()) {
            meanings = meanings.put((int) glyph, glyph);
        }
        for (var entry : legend.meanings()) {
            // A name that means nothing is reported once, by legendMistakes, and not again at its glyph.
            meanings = meanings.put(entry._1(), names.getOrElse(entry._2(), FLOOR));
        }
        return meanings;
    }

    static boolean isVisible(int c) {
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
        return enemies.contains(meaning);
    }

    boolean ignoresUnknown() {
        return legend.ignoresUnknown();
    }

    /** A sentence for each entry of the legend that names nothing in the game. */
    Seq<String> legendMistakes() {
        return legend.meanings()
                .values()
                .distinct()
                .filter(name -> !names.containsKey(name))
                .map(name -> "The legend has " + Text.quote(name) + ", which is not one of "
                        + names.keySet().mkString(", ") + "." + Text.didYouMean(name, names.keySet()));
    }
}
