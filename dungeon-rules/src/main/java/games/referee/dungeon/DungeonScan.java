package games.referee.dungeon;

import games.referee.core.InvalidValueException;
import games.referee.core.Require;
import io.vavr.collection.Seq;

/** Checks that levels, taken in order, make a dungeon of bounded size. Files and configs go through it alike. */
final class DungeonScan {
    static final int MAX_FLOORS = 100;

    private static final int MAX_CELLS = 16_000_000;
    private static final int MAX_ENEMIES = 400_000;

    private final int floors;
    private int scanned;
    private int cells;
    private int enemies;

    DungeonScan(int floors) {
        this.floors = floors;
    }

    static void require(Seq<DungeonLevel> levels, Glyphs glyphs) {
        int floors = levels.size();
        Require.that(floors >= 1 && floors <= MAX_FLOORS, "levels", "must have 1 to 100 floors, but has " + floors);
        DungeonScan dungeon = new DungeonScan(floors);
        levels.forEachWithIndex((level, index) -> {
            try {
                dungeon.add(LevelScan.ofRows(level.rows(), glyphs)).requireSound();
            } catch (InvalidValueException e) {
                throw e.within("levels[" + index + "]");
            }
        });
    }

    /** Takes the next floor, and gives it back with any problems of its place added. */
    LevelScan add(LevelScan floor) {
        scanned++;
        floor.checkAsFloor(scanned == 1, scanned == floors);
        cells += floor.cells();
        enemies += floor.enemies();
        if (cells > MAX_CELLS || enemies > MAX_ENEMIES) {
            floor.problem("The dungeon is too large: all its floors may have 16,000,000 cells and 400,000 enemies.");
        }
        return floor;
    }
}
