package games.referee.galaxy;

/** A number of the player's ship that a host can set. */
public enum Stat {
    /** Capped by {@link GalaxyConfig#maxStat()}. */
    STRENGTH,
    /** Capped by {@link GalaxyConfig#maxStat()}. */
    ARMOR,
    /** Capped by {@link GalaxyConfig#luckDie()}. */
    LUCK
}
