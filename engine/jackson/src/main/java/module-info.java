/** Referee's values in a host's own {@code ObjectMapper}. See {@link games.referee.jackson.RefereeModule}. */
module games.referee.jackson {
    requires transitive com.fasterxml.jackson.databind;
    requires transitive games.referee.core;
    requires games.referee.json;
    requires static org.jspecify;

    exports games.referee.jackson;

    uses games.referee.core.RuleSetProvider;

    provides com.fasterxml.jackson.databind.Module with
            games.referee.jackson.RefereeModule;
}
