package games.referee.dungeon;

/** What finishes a floor that has no stairs down. */
public enum Goal {
    /** Kill its enemies; on the last floor, those of every floor. */
    KILL,
    /** See every cell that can be walked to from its way in. */
    EXPLORE
}
