/** The contract for rules, and dice, matches and bots on top of it. Start at {@link games.referee.core.Rules}. */
@SuppressWarnings("module") // The modules that share its internals are built after it.
module games.referee.core {
    requires transitive io.vavr;
    requires static org.jspecify;

    exports games.referee.core;
    exports games.referee.core.grid;
    exports games.referee.core.level;
    exports games.referee.core.internal to
            games.referee.json,
            games.referee.testkit;

    uses games.referee.core.RuleSetProvider;
}
