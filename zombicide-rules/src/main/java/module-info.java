/** Survivors against zombies. */
module games.referee.zombicide {
    requires transitive games.referee.core;
    requires static org.immutables.value.annotations;
    requires static org.jspecify;

    exports games.referee.zombicide;

    provides games.referee.core.RuleSetProvider with
            games.referee.zombicide.internal.ZombicideProvider;
}
