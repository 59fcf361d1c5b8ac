/** Exact odds, a solver, bots and simulation for any rule set. */
module games.referee.lab {
    requires transitive games.referee.core;
    requires static org.jspecify;

    exports games.referee.lab;
}
