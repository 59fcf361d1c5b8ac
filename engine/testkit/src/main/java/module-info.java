/** Laws, scenarios and golden playthroughs for any rule set. Start at {@link games.referee.testkit.Laws}. */
module games.referee.testkit {
    requires transitive games.referee.core;
    requires transitive net.jqwik.api;
    requires games.referee.json;
    requires com.tngtech.archunit;
    requires static junit;
    requires static org.junit.platform.engine;
    requires static org.jspecify;

    exports games.referee.testkit;
}
