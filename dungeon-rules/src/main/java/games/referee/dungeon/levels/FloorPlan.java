package games.referee.dungeon.levels;

import games.referee.dungeon.DungeonConfig;
import games.referee.dungeon.DungeonLevel;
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

    public FloorPlan(DungeonLevel level, DungeonConfig config, int firstId) {
        this.width = level.width();
        this.height = level.height();
        this.ground = new byte[(width + 2) * (height + 2)];
        Glyphs glyphs = Glyphs.of(config);
        ArrayList<Placement> placed = new ArrayList<>();
        level.rows().forEachWithIndex((row, y) -> {
            for (int x = 0; x < width; x++) {
                char glyph = x < row.length() ? glyphs.meaningOf(row.charAt(x)) : Glyphs.FLOOR;
                if (glyphs.isEnemy(glyph)) {
                    placed.add(new Placement(firstId + placed.size(), glyph, Cell.of(x, y)));
                    glyph = Glyphs.FLOOR;
                }
                ground[indexOf(Cell.of(x, y))] = (byte) glyph;
            }
        });
        this.enemies = Vector.ofAll(placed);
        this.start = first(level, Glyphs.PLAYER);
        this.firstUp = first(level, Glyphs.UP);
        this.firstDown = first(level, Glyphs.DOWN);
    }

    /** The plans of a config's floors, from the top down. */
    public static Vector<FloorPlan> allOf(DungeonConfig config) {
        return config.levels()
                .foldLeft(
                        Vector.empty(),
                        (above, level) -> above.append(new FloorPlan(level, config, enemyCount(above) + 1)));
    }

    public static int enemyCount(Seq<FloorPlan> plans) {
        return plans.foldLeft(0, (sum, plan) -> sum + plan.enemies.size());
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

    /** What the level has in a cell, but with floor in place of an enemy. */
    public char glyphAt(int cell) {
        return (char) ground[indexOf(cell)];
    }

    public boolean isOpen(int cell) {
        char glyph = glyphAt(cell);
        return glyph != Glyphs.WALL && glyph != EDGE;
    }

    public int count(char glyph) {
        int count = 0;
        for (byte each : ground) {
            count += each == glyph ? 1 : 0;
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
        return matching == Cell.NOWHERE ? start : matching;
    }

    public Seq<Placement> enemies() {
        return enemies;
    }
}
