package games.referee.dungeon;

/** What the player sees within {@link DungeonConfig#sightRadius}. */
public enum Sight {
    /** Every cell, through any wall. */
    RADIUS,
    /** What no wall or closed door hides. Of two cells that hide nothing, each is seen from the other or neither is. */
    LINE
}
