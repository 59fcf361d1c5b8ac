package games.referee.dungeon.levels;

import games.referee.core.InvalidValueException;
import games.referee.core.Require;
import games.referee.dungeon.DungeonConfig;
import games.referee.dungeon.DungeonLevel;
import io.vavr.collection.Seq;

/** Checks that levels, taken in order, make a dungeon of bounded size. Files and configs go through it alike. */
public final class LevelCheck {
    public static final int MAX_FLOORS = 100;

    private static final int MAX_CELLS = 16_000_000;
    private static final int MAX_ENEMIES = 400_000;

    private final int floors;
    private final boolean stairsOptional;
    private int scanned;
    private int cells;
    private int enemies;

    public LevelCheck(int floors, DungeonConfig config) {
        this.stairsOptional = config.stairsOptional();
        this.floors = floors;
    }

    public static void require(Seq<DungeonLevel> levels, DungeonConfig config) {
        Glyphs glyphs = Glyphs.of(config);
        int floors = levels.size();
        Require.that(floors >= 1 && floors <= MAX_FLOORS, "levels", "must have 1 to 100 floors, but has " + floors);
        LevelCheck dungeon = new LevelCheck(floors, config);
        levels.forEachWithIndex((level, index) -> {
            Require.that(level != null, "levels[" + index + "]", "must not be null");
            try {
                dungeon.add(LevelParser.ofRows(level.rows(), glyphs)).requireSound();
            } catch (InvalidValueException e) {
                throw e.within("levels[" + index + "]");
            }
        });
    }

    /** Takes the next floor, and gives it back with any problems of its place added. */
    public LevelParser add(LevelParser floor) {
        scanned++;
        floor.checkAsFloor(scanned == 1, stairsOptional || scanned == floors);
        cells += floor.cells();
        enemies += floor.enemies();
        if (cells > MAX_CELLS || enemies > MAX_ENEMIES) {
            floor.problem("The dungeon is too large: all its floors may have 16,000,000 cells and 400,000 enemies.");
        }
        return floor;
    }
}
