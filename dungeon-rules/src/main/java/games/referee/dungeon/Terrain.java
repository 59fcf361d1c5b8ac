package games.referee.dungeon;

/** What the player knows of the ground in a cell. See {@link DungeonView#terrainAt}. */
public enum Terrain {
    /** It has never been in sight. */
    UNKNOWN,
    /** Open floor, which may have an item or a creature on it. */
    FLOOR,
    /** A wall. */
    WALL,
    /** Stairs up. */
    STAIRS_UP,
    /** Stairs down. */
    STAIRS_DOWN,
    /** A cell just off the map, which stops a step as a wall does. */
    EDGE
}
