package games.referee.dungeon;

/** Where stairs lead. */
public enum StairsKind {
    /** To the floor before. */
    UP,
    /** To the next floor, or from the last floor out of the dungeon. */
    DOWN
}
