/** JSON, config files, saves, replays and fingerprints for any rule set. Start at {@link games.referee.json.Saves}. */
@SuppressWarnings("module") // The Jackson module is built after this one.
module games.referee.json {
    requires transitive games.referee.core;
    requires com.fasterxml.jackson.core;
    requires static org.jspecify;

    exports games.referee.json;
    exports games.referee.json.shapes to
            games.referee.jackson;
    exports games.referee.json.tree to
            games.referee.jackson;
}
