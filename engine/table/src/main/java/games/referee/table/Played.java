package games.referee.table;

import games.referee.core.Match;
import io.vavr.collection.Map;

/** An action that was taken at a table, as the moves of the seats that had a part in it. */
record Played<S, A, E>(Position<S, A, E> before, Map<Integer, A> moves, Match<S, A, E> after) {
    boolean threwDice() {
        return !before.match().rng().equals(after.rng());
    }
}
