/** The contract for rules, and dice, matches and bots on top of it. Start at {@link games.referee.core.Rules}. */
module games.referee.core {
    requires transitive io.vavr;
    requires static org.jspecify;

    exports games.referee.core;
    exports games.referee.core.grid;
    exports games.referee.core.level;

    uses games.referee.core.RuleSetProvider;
}
