package games.referee.galaxy;

/** The alien ships. {@link GalaxyConfig#enemy} gives the numbers of each. */
public enum EnemyKind {
    /** The Patrol Spaceship: weak, and a source of reactors. */
    PATROL,
    /** The Battle Spaceship: a source of crystals. */
    BATTLE,
    /** The flagship. Destroying it wins the game. */
    EXECUTOR
}
