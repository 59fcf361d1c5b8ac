package games.referee.dungeon.levels;

import games.referee.core.InvalidValueException;
import games.referee.core.Require;
import games.referee.dungeon.DungeonLevel;
import games.referee.dungeon.StairsKind;
import io.vavr.collection.Seq;

/** Checks that levels, taken in order, make a dungeon of bounded size. Files and configs go through it alike. */
public final class LevelCheck {
    public static final int MAX_FLOORS = 100;

    private static final int MAX_CELLS = 16_000_000;
    private static final int MAX_ENEMIES = 400_000;

    private final int floors;
    private int scanned;
    private int cells;
    private int enemies;

    public LevelCheck(int floors) {
        this.floors = floors;
    }

    public static void require(Seq<DungeonLevel> levels, Glyphs glyphs) {
        int floors = levels.size();
        Require.that(floors >= 1 && floors <= MAX_FLOORS, "levels", "must have 1 to 100 floors, but has " + floors);
        LevelCheck dungeon = new LevelCheck(floors);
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
        floor.checkAsFloor(scanned == 1, scanned == floors);
        cells += floor.cells();
        enemies += floor.enemies();
        if (cells > MAX_CELLS || enemies > MAX_ENEMIES) {
            floor.problem("The dungeon is too large: all its floors may have 16,000,000 cells and 400,000 enemies.");
        }
        return floor;
    }

    /** Warns of a sound level on which the game cannot be won, which its author is unlikely to have meant. */
    public static void warnOfDeadEnds(Seq<FloorPlan> plans, int floor, LevelParser level) {
        FloorPlan plan = plans.get(floor);
        boolean hasExit = plans.last().hasStairsDown();
        int entrance = floor == 0 ? plan.start() : plan.arrivalBy(StairsKind.DOWN);
        Flood reachable = new Flood(entrance, plan::isOpen);
        boolean reachesStairs = false;
        // Only a dungeon with no exit needs the whole flood, to find enemies that are walled off.
        while (!(reachesStairs && hasExit) && reachable.advance()) {
            reachesStairs |= reachable.firstOnRim(cell -> plan.glyphAt(cell) == Glyphs.DOWN) != Cell.NOWHERE;
        }
        if (!reachesStairs) {
            plan.cellsWith(glyph -> glyph == Glyphs.DOWN)
                    .forEach(cell -> level.warn(cell, "These stairs are walled off from the way in."));
        }
        if (!hasExit && floor == plans.size() - 1 && FloorPlan.enemyCount(plans) == 0) {
            level.warn(entrance, "With no '>' here and no enemy to kill, nothing wins the game.");
        }
        for (FloorPlan.Placement enemy : plan.enemies()) {
            if (!hasExit && !reachable.hasReached(enemy.cell())) {
                String place = "This enemy is walled off at " + Cell.position(enemy.cell());
                level.warn(enemy.cell(), place + ", and the game is won only by killing them all.");
            }
        }
    }
}
