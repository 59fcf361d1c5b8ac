package games.referee.tank;

import games.referee.core.grid.Direction;

/**
 * What happened, with all that a client needs for explosions and sound. The family may gain members.
 *
 * <p>{@code x} and {@code y} are in field units. For a shell that ends they are its centre at the moment of contact.
 * Players have the ids 1 and 2; enemies, shells and power-ups share the ids from 3. Driving has no events: read the view.
 * What the host's damage does is told with 0 for the shell, source or player.
 */
public sealed interface TankEvent {
    /** A game was set up. */
    record GameStarted(TankMode mode, int players) implements TankEvent {}

    /** A level started on a new field. The shells and power-ups of the last one are gone. */
    record LevelStarted(int level, String name, Background background) implements TankEvent {}

    /** The last enemy of a level is gone. */
    record LevelCleared(int level) implements TankEvent {}

    /** A wave of so many enemies is on its way. */
    record WaveStarted(int wave, int enemies) implements TankEvent {}

    /** The last enemy of a wave is gone. */
    record WaveCleared(int wave) implements TankEvent {}

    /** A player's tank appeared, facing up. */
    record PlayerSpawned(int player, int x, int y, int lives) implements TankEvent {}

    /** An enemy appeared. */
    record EnemySpawned(int enemy, String kind, int x, int y, Direction facing, int hp) implements TankEvent {}

    /** The tank with the id {@code owner} fired, from its centre. */
    record ShellFired(int shell, int owner, int x, int y, Direction facing) implements TankEvent {}

    /** A shell wore a destructible block, which still stands. */
    record BlockHit(int shell, int x, int y, int column, int row, int hitsLeft) implements TankEvent {}

    /** A shell removed a destructible block. */
    record BlockDestroyed(int shell, int x, int y, int column, int row) implements TankEvent {}

    /** A shell ended on an indestructible block. */
    record ShellBlocked(int shell, int x, int y, int column, int row) implements TankEvent {}

    /** A shell ended at the edge of the field. */
    record ShellReachedEdge(int shell, int x, int y) implements TankEvent {}

    /** A shell destroyed a base, which ends the game. */
    record BaseDestroyed(int shell, int x, int y, int column, int row) implements TankEvent {}

    /** The host or a mod changed a cell to the kind with this name. */
    record CellChanged(int column, int row, String kind) implements TankEvent {}

    /** A tank drove onto a cell of a mod's kind that has an effect, whose events follow. */
    record CellEntered(int tank, int column, int row, String kind) implements TankEvent {}

    /** Two opposing shells destroyed each other. The place is halfway between them. */
    record ShellsCollided(int shell, int other, int x, int y) implements TankEvent {}

    /** A player's shield absorbed a shell. */
    record ShellAbsorbed(int shell, int player, int x, int y) implements TankEvent {}

    /** A shell hit a player. If no {@code hp} is left, {@link PlayerDestroyed} follows. */
    record PlayerHit(int player, int shell, int x, int y, int hp) implements TankEvent {}

    /** A player's tank was destroyed, with this centre. {@code lives} is what is left. */
    record PlayerDestroyed(int player, int x, int y, int lives) implements TankEvent {}

    /** The shell or bomb with the id {@code source} hit an enemy. If no {@code hp} is left, {@link EnemyDestroyed} follows. */
    record EnemyHit(int enemy, String kind, int source, int x, int y, int hp) implements TankEvent {}

    /** A player destroyed an enemy with this centre, and the score rose by {@code points}. */
    record EnemyDestroyed(int enemy, String kind, int player, int x, int y, int points) implements TankEvent {}

    /** A destroyed enemy or the host left a power-up. */
    record PowerUpDropped(int powerUp, PowerUpKind kind, int x, int y) implements TankEvent {}

    /** A player picked up a power-up, and the score rose by {@code points}. {@code lives} is the player's, afterwards. */
    record PowerUpCollected(int powerUp, PowerUpKind kind, int player, int x, int y, int points, int lives)
            implements TankEvent {}

    /** A power-up lay too long, and is gone. */
    record PowerUpExpired(int powerUp, PowerUpKind kind, int x, int y) implements TankEvent {}

    /** As {@link PowerUpDropped}, for a mod's kind. */
    record CustomPowerUpDropped(int powerUp, String kind, int x, int y) implements TankEvent {}

    /** As {@link PowerUpCollected}, for a mod's kind. The events of its effect follow. */
    record CustomPowerUpCollected(int powerUp, String kind, int player, int x, int y, int points)
            implements TankEvent {}

    /** As {@link PowerUpExpired}, for a mod's kind. */
    record CustomPowerUpExpired(int powerUp, String kind, int x, int y) implements TankEvent {}

    /** This tick is the last of a player's shield. */
    record ShieldEnded(int player) implements TankEvent {}

    /** This tick is the last of the freeze. */
    record FreezeEnded() implements TankEvent {}

    /** The clock stopped. */
    record Paused() implements TankEvent {}

    /** The clock runs again. */
    record Resumed() implements TankEvent {}

    /** The last level is cleared, or the host says that the game is won. */
    record GameWon(int score) implements TankEvent {}

    /** In versus, this player has beaten the other. */
    record PlayerWon(int player) implements TankEvent {}

    /** No player has a life left, the base is gone, or the host says that the game is lost. */
    record GameLost(int score) implements TankEvent {}

    /** Both players of a versus game lost at once, or the game has used up its 2,000,000,000 ticks or ids. */
    record GameDrawn(int score) implements TankEvent {}

    /** The players quit. */
    record GameAbandoned(int score) implements TankEvent {}
}
