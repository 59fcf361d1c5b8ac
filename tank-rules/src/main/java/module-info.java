/** A real-time tank battle, as a pure function of fixed ticks. */
module games.referee.tank {
    requires transitive games.referee.core;
    requires static org.immutables.value.annotations;
    requires static org.jspecify;

    exports games.referee.tank;

    provides games.referee.core.RuleSetProvider with
            games.referee.tank.internal.TankProvider;
}
