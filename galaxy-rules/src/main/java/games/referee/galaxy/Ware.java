package games.referee.galaxy;

/** What crystals buy at home. Luck is not for sale. */
public enum Ware {
    /** More strength. */
    STRENGTH,
    /** More armor. */
    ARMOR,
    /** A reactor, in the slot of the crystal that paid for it. */
    REACTOR
}
