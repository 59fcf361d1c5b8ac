package games.referee.dungeon.levels;

import games.referee.core.Text;
import games.referee.dungeon.CellKind;
import games.referee.dungeon.Colour;
import games.referee.dungeon.DungeonConfig;
import games.referee.dungeon.ItemKind;
import games.referee.dungeon.LevelElement;
import io.vavr.collection.List;
import io.vavr.collection.SortedMap;
import java.util.Arrays;

/**
 * The kinds of cell and of item under a config, each with a code that fits in a byte. The code of one of the game's own
 * is its glyph, and those of a mod's lie above ASCII.
 */
public final class Palette {
    /** Of a mod's cells, and of its items. */
    public static final int MAX_KINDS = 50;

    public static final String OUTSIDE = "outside";
    public static final char NO_ITEM = 0;
    public static final int CODES = 256;

    private static final int FIRST_CELL = 128;
    private static final int FIRST_ITEM = FIRST_CELL + MAX_KINDS;

    public record Entry(
            char code, String name, String glyph, Colour colour, boolean solid, boolean opaque, boolean hazard) {}

    private static final List<Entry> OWN_CELLS = List.of(
            plain(Glyphs.FLOOR, "floor", Colour.GREY),
            plain(Glyphs.UP, "up", Colour.WHITE),
            plain(Glyphs.DOWN, "down", Colour.WHITE),
            plain(Glyphs.OPEN_DOOR, "open-door", Colour.YELLOW),
            barrier(Glyphs.WALL, "wall", Colour.GREY),
            barrier(Glyphs.DOOR, "door", Colour.YELLOW),
            barrier(Glyphs.LOCKED_DOOR, "locked-door", Colour.CYAN),
            new Entry(Glyphs.TRAP, "trap", String.valueOf(Glyphs.TRAP), Colour.RED, false, false, true));

    private static final List<Entry> OWN_ITEMS = List.of(ItemKind.values())
            .map(kind -> plain(Glyphs.of(kind), Text.nameOf(kind), new LevelElement.Item(kind, 0, 0).colour()))
            .append(plain(Glyphs.KEY, "key", Colour.CYAN));

    private final SortedMap<String, Entry> cells;
    private final SortedMap<String, Entry> items;
    private final SortedMap<Character, Character> modCodes;
    private final SortedMap<Character, String> enemyNames;
    private final Entry[] byCode = new Entry[CODES];
    private final boolean[] isSolid = new boolean[CODES];
    private final char[] groundUnder = new char[CODES];

    public Palette(DungeonConfig config) {
        List<Entry> modCells = config.cellKinds()
                .toList()
                .sortBy(kind -> kind._1())
                .zipWithIndex((kind, index) -> {
                    CellKind cell = kind._2();
                    return new Entry(
                            (char) (FIRST_CELL + index),
                            kind._1(),
                            cell.glyph(),
                            cell.colour(),
                            cell.solid(),
                            cell.opaque(),
                            cell.hazard());
                });
        List<Entry> modItems = config.itemKinds()
                .toList()
                .sortBy(kind -> kind._1())
                .zipWithIndex((kind, index) -> new Entry(
                        (char) (FIRST_ITEM + index),
                        kind._1(),
                        kind._2().glyph(),
                        kind._2().colour(),
                        false,
                        false,
                        false));
        cells = OWN_CELLS.appendAll(modCells).toSortedMap(Entry::name, entry -> entry);
        items = OWN_ITEMS.appendAll(modItems).toSortedMap(Entry::name, entry -> entry);
        modCodes = modCells.appendAll(modItems).toSortedMap(entry -> entry.glyph.charAt(0), Entry::code);
        enemyNames = config.enemyKinds()
                .toList()
                .toSortedMap(kind -> kind._2().glyph().charAt(0), kind -> kind._1());
        Arrays.fill(groundUnder, Glyphs.FLOOR);
        for (Entry cell : cells.values().append(barrier(FloorPlan.EDGE, OUTSIDE, Colour.GREY))) {
            byCode[cell.code] = cell;
            isSolid[cell.code] = cell.solid;
            groundUnder[cell.code] = cell.code;
        }
        items.values().forEach(item -> byCode[item.code] = item);
    }

    private static Entry plain(char glyph, String name, Colour colour) {
        return new Entry(glyph, name, String.valueOf(glyph), colour, false, false, false);
    }

    private static Entry barrier(char glyph, String name, Colour colour) {
        return new Entry(glyph, name, String.valueOf(glyph), colour, true, true, false);
    }

    /** Whether a kind of cell is more than floor, wall, stairs or the edge. */
    public static boolean isFeature(int code) {
        return code != Glyphs.FLOOR
                && code != Glyphs.WALL
                && code != Glyphs.UP
                && code != Glyphs.DOWN
                && code != FloorPlan.EDGE;
    }

    public SortedMap<String, Entry> cells() {
        return cells;
    }

    public SortedMap<String, Entry> items() {
        return items;
    }

    public Entry get(char code) {
        return byCode[code];
    }

    public boolean isSolid(char code) {
        return isSolid[code];
    }

    /** The code itself, if it is a cell's; floor for an item's, and for the player's start. */
    char groundUnder(char code) {
        return groundUnder[code];
    }

    boolean isItem(char code) {
        return groundUnder[code] != code && code != Glyphs.PLAYER;
    }

    char codeOf(char glyph) {
        return glyph == Glyphs.FLOOR || glyph == Glyphs.WALL ? glyph : modCodes.getOrElse(glyph, glyph);
    }

    public String enemyName(char glyph) {
        return enemyNames.get(glyph).get();
    }
}
