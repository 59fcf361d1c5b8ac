package games.referee.dungeon;

/** What the player knows of the ground in a cell. See {@link DungeonView#terrainAt}. */
public enum Terrain {
    /** It has never been in sight. */
    UNKNOWN,
    /** Open floor, which may have a feature, an item or a creature on it. */
    FLOOR,
    /** A wall, or a solid feature such as a closed door: see {@link DungeonView#featureAt}. */
    WALL,
    /** Stairs up. */
    STAIRS_UP,
    /** Stairs down. */
    STAIRS_DOWN,
    /** A cell just off the map, which stops a step as a wall does. */
    EDGE
}
