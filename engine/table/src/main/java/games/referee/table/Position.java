package games.referee.table;

import games.referee.core.Match;
import games.referee.core.Policy;
import io.vavr.collection.Map;

/** What an undo goes back to: the match, and each seat's bot with what it remembered then. */
record Position<S, A, E>(Match<S, A, E> match, Map<Integer, Policy<S, A>> bots) {
    S state() {
        return match.state();
    }

    boolean isBot(int seat) {
        return bots.containsKey(seat);
    }
}
