/** JSON, config files, saves, replays and fingerprints for any rule set. Start at {@link games.referee.json.Saves}. */
module games.referee.json {
    requires transitive games.referee.core;
    requires com.fasterxml.jackson.core;
    requires static org.jspecify;

    exports games.referee.json;
}
