package games.referee.galaxy;

/** What a {@linkplain GalaxyRules#BRAIN brain} answers with. More may be added, so keep a default branch. */
public sealed interface EnemyMove {
    /** Fires back, as an enemy with no brain does. */
    record Fire() implements EnemyMove {}

    /** Holds its fire. */
    record Wait() implements EnemyMove {}

    /** Spends a reactor from its own hold on health. With no reactor, or at full health, it waits. */
    record ApplyReactor() implements EnemyMove {}
}
