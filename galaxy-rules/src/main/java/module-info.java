/** Galaxy Warriors: a scout ship must find and destroy the alien flagship. */
module games.referee.galaxy {
    requires transitive games.referee.core;
    requires static org.immutables.value.annotations;
    requires static org.jspecify;

    exports games.referee.galaxy;

    provides games.referee.core.RuleSetProvider with
            games.referee.galaxy.internal.GalaxyProvider;
}
