package games.referee.tank;

/** Where the levels come from, and what ends the game. */
public enum TankMode {
    /** The config's levels, in order. Clearing the last one wins. */
    CAMPAIGN,
    /** One generated level. Clearing it wins. */
    RANDOM,
    /** Endless waves, on the config's first level or, if it has none, on a generated field. */
    SURVIVAL
}
