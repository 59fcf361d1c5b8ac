package games.referee.core;

/**
 * Marks an action as the game master's: to spawn, damage, give, change a cell or end the game. It is checked, undone,
 * saved and replayed like any other, but is never listed and takes no turn. Mods act through these alone, so they can
 * break no cap that a game master could not.
 */
public interface HostAction {}
