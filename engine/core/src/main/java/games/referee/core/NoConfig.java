package games.referee.core;

/** The config of a rule set that has nothing to configure. */
public record NoConfig() {}
