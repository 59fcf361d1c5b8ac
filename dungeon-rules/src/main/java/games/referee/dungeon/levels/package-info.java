/**
 * Level files and their checks, the built-in floors, and the grid that play stands on. Start at {@code LevelParser}
 * for reading, and at {@code FloorPlan} for what play makes of a level.
 */
@NullMarked
package games.referee.dungeon.levels;

import org.jspecify.annotations.NullMarked;
