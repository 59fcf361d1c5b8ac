package games.referee.dungeon;

import games.referee.core.grid.Position;
import io.vavr.collection.Seq;

/**
 * What the player knows: what is in sight, and the walls and stairs of this floor that ever were. It tells nothing else,
 * not even the size of the map.
 *
 * <p>Taking a view is cheap on any map. {@link #walls()}, {@link #stairs()} and {@link #elements()} go over all that has
 * been explored, so on a large map draw with {@link #elements(int, int, int, int)}.
 */
public abstract class DungeonView {
    DungeonView() {}

    /** How many turns have been played. */
    public abstract int turn();

    /** The floor that the player is on, from 1. */
    public abstract int floor();

    /** How far the player sees. */
    public abstract int sightRadius();

    /** The player. */
    public abstract LevelElement.Player player();

    /** The enemies in sight, by id. Ids count from 1 in order of first sighting, and an enemy keeps its own. */
    public abstract Seq<LevelElement.Enemy> enemies();

    /** The items in sight, in reading order. */
    public abstract Seq<LevelElement.Item> items();

    /** The stairs that have been in sight, in reading order. */
    public abstract Seq<LevelElement.Stairs> stairs();

    /** The walls that have been in sight, in reading order. */
    public abstract Seq<Position> walls();

    /** What the player knows of the ground at any x and y. */
    public abstract Terrain terrainAt(int x, int y);

    /** Whether a cell is in sight now. */
    public final boolean inSight(int x, int y) {
        long dx = Math.abs((long) x - player().x());
        long dy = Math.abs((long) y - player().y());
        return Math.max(dx, dy) <= sightRadius() && dx * dx + dy * dy <= (long) sightRadius() * sightRadius();
    }

    /** Everything to draw, in drawing order: walls and stairs, items, enemies, and the player. */
    public final Seq<LevelElement> elements() {
        return elements(0, 0, DungeonLevel.MAX_SIDE, DungeonLevel.MAX_SIDE);
    }

    /** The {@link #elements()} in a window, given by its top left cell and its size. It may overhang the map. */
    public abstract Seq<LevelElement> elements(int left, int top, int width, int height);
}
