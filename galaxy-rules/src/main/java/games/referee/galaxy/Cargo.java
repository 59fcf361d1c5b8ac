package games.referee.galaxy;

/** What fills one slot of a hold. */
public enum Cargo {
    /** Restores health. */
    REACTOR,
    /** Pays for a {@link Ware} at home. */
    CRYSTAL
}
