package games.referee.dungeon;

import io.vavr.collection.SortedMap;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * What play never changes about a floor: its terrain, where its items and enemies start, and the enemies' kinds. All
 * states share it. An enemy's slot is its place in the reading order of the level, from 0.
 */
final class FloorPlan {
    /** The glyph of the ring of cells round the map, which spares every step a test of its bounds. */
    static final char EDGE = 0;

    private final int width;
    private final int height;
    private final byte[] ground;
    private final int[] enemyCells;
    private final EnemyKind[] kinds;
    private final String[] kindNames;
    private final int firstId;
    private final int start;
    private final int firstUp;
    private final int firstDown;

    FloorPlan(DungeonLevel level, DungeonConfig config, int firstId) {
        this.width = level.width();
        this.height = level.height();
        this.firstId = firstId;
        this.ground = new byte[(width + 2) * (height + 2)];
        Glyphs glyphs = Glyphs.of(config);
        SortedMap<Character, String> byGlyph =
                config.enemyKinds().toSortedMap(kind -> kind._2().glyph().charAt(0), kind -> kind._1());
        ArrayList<Integer> cells = new ArrayList<>();
        ArrayList<String> cellKinds = new ArrayList<>();
        level.rows().forEachWithIndex((row, y) -> {
            for (int x = 0; x < width; x++) {
                char glyph = x < row.length() ? glyphs.meaningOf(row.charAt(x)) : Glyphs.FLOOR;
                if (glyph != Glyphs.FLOOR && glyph != Glyphs.WALL && glyphs.isEnemy(glyph)) {
                    cells.add(Cell.of(x, y));
                    cellKinds.add(byGlyph.get(glyph).get());
                    glyph = Glyphs.FLOOR;
                }
                ground[indexOf(Cell.of(x, y))] = (byte) glyph;
            }
        });
        this.enemyCells = new int[cells.size()];
        Arrays.setAll(enemyCells, cells::get);
        this.kindNames = cellKinds.toArray(new String[0]);
        this.kinds = new EnemyKind[kindNames.length];
        Arrays.setAll(kinds, slot -> config.enemyKinds().get(kindNames[slot]).get());
        this.start = first(level, Glyphs.PLAYER);
        this.firstUp = first(level, Glyphs.UP);
        this.firstDown = first(level, Glyphs.DOWN);
    }

    private static int first(DungeonLevel level, char glyph) {
        int y = level.rows().indexWhere(row -> row.indexOf(glyph) != -1);
        return y == -1 ? Cell.NOWHERE : Cell.of(level.rows().get(y).indexOf(glyph), y);
    }

    private int indexOf(int cell) {
        return (Cell.y(cell) + 1) * (width + 2) + Cell.x(cell) + 1;
    }

    int width() {
        return width;
    }

    int height() {
        return height;
    }

    /** What the level has in a cell, but with floor in place of an enemy. */
    char glyphAt(int cell) {
        return (char) ground[indexOf(cell)];
    }

    boolean isOpen(int cell) {
        char glyph = glyphAt(cell);
        return glyph != Glyphs.WALL && glyph != EDGE;
    }

    Option<ItemKind> itemAt(int cell) {
        char glyph = glyphAt(cell);
        return glyph == Glyphs.FLOOR ? Option.none() : ItemKind.withGlyph(glyph);
    }

    void forEachCell(IntConsumer action) {
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                action.accept(Cell.of(x, y));
            }
        }
    }

    /** The level's {@code @}, or nowhere. */
    int start() {
        return start;
    }

    int firstDown() {
        return firstDown;
    }

    /** Where a player who takes such stairs on another floor comes out on this one. */
    int arrivalBy(StairsKind taken) {
        int matching = taken == StairsKind.DOWN ? firstUp : firstDown;
        return matching == Cell.NOWHERE ? start : matching;
    }

    int enemyCount() {
        return kinds.length;
    }

    int[] enemyCells() {
        return enemyCells.clone();
    }

    EnemyKind kindOf(int slot) {
        return kinds[slot];
    }

    String kindNameOf(int slot) {
        return kindNames[slot];
    }

    int idOf(int slot) {
        return firstId + slot;
    }

    int slotOf(int id) {
        return id - firstId;
    }
}
