package games.referee.dungeon.levels;

import games.referee.dungeon.DungeonConfig;
import games.referee.dungeon.DungeonLevel;
import games.referee.dungeon.Goal;
import games.referee.dungeon.StairsKind;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.ArrayList;
import java.util.function.IntPredicate;

/** A level as play reads it: the ground in each cell, and where the enemies start. All states share it. */
public final class FloorPlan {
    /** The glyph of the ring of cells round the map, which spares every step a test of its bounds. */
    public static final char EDGE = 0;

    /** An enemy that the level places. Ids count from 1, in reading order through all the floors. */
    public record Placement(int id, char glyph, int cell) {}

    private final int width;
    private final int height;
    private final byte[] ground;
    private final Vector<Placement> enemies;
    private final int start;
    private final int firstUp;
    private final int firstDown;
    private final Palette palette;
    private final CellSet toExplore;

    public FloorPlan(DungeonLevel level, DungeonConfig config, boolean isFirst, int firstId) {
        this.width = level.width();
        this.height = level.height();
        this.ground = new byte[(width + 2) * (height + 2)];
        this.palette = new Palette(config);
        Glyphs glyphs = Glyphs.of(config);
        ArrayList<Placement> placed = new ArrayList<>();
        level.rows().forEachWithIndex((row, y) -> {
            for (int x = 0; x < width; x++) {
                char glyph = x < row.length() ? glyphs.meaningOf(row.charAt(x)) : Glyphs.FLOOR;
                if (glyphs.isEnemy(glyph)) {
                    placed.add(new Placement(firstId + placed.size(), glyph, Cell.of(x, y)));
                    glyph = Glyphs.FLOOR;
                }
                ground[indexOf(Cell.of(x, y))] = (byte) palette.codeOf(glyph);
            }
        });
        this.enemies = Vector.ofAll(placed);
        this.start = first(level, Glyphs.PLAYER);
        this.firstUp = first(level, Glyphs.UP);
        this.firstDown = first(level, Glyphs.DOWN);
        int entrance = isFirst ? start : arrivalBy(StairsKind.DOWN);
        boolean isExplored = config.goal() == Goal.EXPLORE && !hasStairsDown() && entrance != Cell.NOWHERE;
        this.toExplore = isExplored ? walkable(entrance) : CellSet.EMPTY;
    }

    /** Locked doors are counted on only if no order of opening them can run out of keys. */
    private CellSet walkable(int entrance) {
        int locks = count(Glyphs.LOCKED_DOOR);
        boolean hasKeys = locks > 0 && keysInReach(entrance) >= locks;
        Flood flood = new Flood(entrance, cell -> canBePassed(cell, hasKeys));
        return flood.all();
    }

    /** Those that can be fetched with no lock opened. */
    int keysInReach(int entrance) {
        CellSet reachable = new Flood(entrance, cell -> canBePassed(cell, false)).all();
        return cellsWith(glyph -> glyph == Glyphs.KEY).count(reachable::contains);
    }

    private static int first(DungeonLevel level, char glyph) {
        int y = level.rows().indexWhere(row -> row.indexOf(glyph) != -1);
        return y == -1 ? Cell.NOWHERE : Cell.of(level.rows().get(y).indexOf(glyph), y);
    }

    private int indexOf(int cell) {
        return (Cell.y(cell) + 1) * (width + 2) + Cell.x(cell) + 1;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public Palette palette() {
        return palette;
    }

    /** The cells that must be seen to finish the floor; none unless that is its goal. */
    public CellSet toExplore() {
        return toExplore;
    }

    /** The code of what the level has in a cell, but with floor in place of an enemy. */
    public char glyphAt(int cell) {
        return (char) (ground[indexOf(cell)] & 0xff);
    }

    /** The kind of cell, whatever lies on it. */
    public char groundAt(int cell) {
        return palette.groundUnder(glyphAt(cell));
    }

    public char itemAt(int cell) {
        char code = glyphAt(cell);
        return palette.isItem(code) ? code : Palette.NO_ITEM;
    }

    /** Whether the player could get through, opening any door. */
    boolean canBePassed(int cell, boolean hasKey) {
        char code = glyphAt(cell);
        return !palette.isSolid(code) || code == Glyphs.DOOR || (code == Glyphs.LOCKED_DOOR && hasKey);
    }

    public boolean has(int x, int y) {
        return x >= 0 && y >= 0 && x < width && y < height;
    }

    public int count(char glyph) {
        int count = 0;
        for (byte each : ground) {
            count += (each & 0xff) == glyph ? 1 : 0;
        }
        return count;
    }

    public Seq<Integer> cellsWith(IntPredicate isWantedGlyph) {
        ArrayList<Integer> cells = new ArrayList<>();
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                if (isWantedGlyph.test(glyphAt(Cell.of(x, y)))) {
                    cells.add(Cell.of(x, y));
                }
            }
        }
        return Vector.ofAll(cells);
    }

    /** The level's {@code @}, or nowhere. */
    public int start() {
        return start;
    }

    public boolean hasStairsDown() {
        return firstDown != Cell.NOWHERE;
    }

    /** Where a player who takes such stairs on another floor first comes out on this one. */
    public int arrivalBy(StairsKind taken) {
        int matching = taken == StairsKind.DOWN ? firstUp : firstDown;
        return matching != Cell.NOWHERE ? matching : start != Cell.NOWHERE ? start : firstUp;
    }

    public Seq<Placement> enemies() {
        return enemies;
    }
}
