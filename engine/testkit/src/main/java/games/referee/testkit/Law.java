package games.referee.testkit;

import io.vavr.collection.List;

/** The laws, numbered as in the manual. The first nine are those in the Javadoc of {@code Rules}. */
enum Law {
    REPEATABLE(1, "equal inputs give equal results"),
    UNCHANGING(2, "no call changes its inputs or an earlier result"),
    TOTAL(3, "apply rejects just what check rejects, and nothing throws"),
    LISTED(4, "the legal actions are the accepted player actions, in a stable order"),
    ENDING(5, "an ongoing game has a legal action, and a finished one rejects everything"),
    NOTATION(6, "parsing a formatted action gives the action"),
    INVARIANTS(7, "the invariants hold in every reachable state"),
    SAVES(8, "a game saved, loaded and played on equals one never saved"),
    ODDS(9, "an action's outcomes add up to 1, and include what apply gives"),
    SHOWN(10, "every state and event can be shown, told and written as JSON"),
    BOTS(11, "a bot's move is legal, and depends on its inputs alone"),
    EQUALITY(12, "a state's equals and hashCode take in every field"),
    SEATS(13, "every listed action has an owner, and its moves can be written and joined back"),
    REDEAL(14, "a redeal keeps all that its seat sees, and uses nothing else"),
    MERGED(15, "merged odds equal unmerged ones"),
    PLAYOUT(16, "a playout reaches the states that apply gives");

    private final int number;
    private final String statement;

    Law(int number, String statement) {
        this.number = number;
        this.statement = statement;
    }

    static Law numbered(int number) {
        return List.of(values()).find(law -> law.number == number).get();
    }

    String headline() {
        return "Law " + number + " is broken (" + statement + ")";
    }
}
