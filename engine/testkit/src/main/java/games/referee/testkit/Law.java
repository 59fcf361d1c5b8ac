package games.referee.testkit;

/** The laws, numbered as in the Javadoc of {@code Rules}. */
enum Law {
    REPEATABLE(1, "equal inputs give equal results"),
    UNCHANGING(2, "no call changes its inputs or an earlier result"),
    TOTAL(3, "apply rejects just what check rejects, and nothing throws"),
    LISTED(4, "the legal actions are the accepted player actions, in a stable order"),
    ENDING(5, "an ongoing game has a legal action, and a finished one rejects everything"),
    NOTATION(6, "parsing a formatted action gives the action"),
    INVARIANTS(7, "the invariants hold in every reachable state"),
    SAVES(8, "a game saved, loaded and played on equals one never saved"),
    ODDS(9, "an action's outcomes add up to 1, and include what apply gives");

    private final int number;
    private final String statement;

    Law(int number, String statement) {
        this.number = number;
        this.statement = statement;
    }

    String headline() {
        return "Law " + number + " is broken (" + statement + ")";
    }
}
