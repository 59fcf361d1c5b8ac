package games.referee.core;

/**
 * Marks a rejection that no state of the game could avoid, such as for an unknown kind of enemy. A mod's action that
 * gets one is a {@link ModException}, where one that is refused for a passing reason is skipped.
 */
public interface Mistake {}
