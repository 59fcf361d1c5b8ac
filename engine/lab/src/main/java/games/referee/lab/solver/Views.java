package games.referee.lab.solver;

import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;

/** Two quick proofs that a listed game keeps no secret, which spare the search through all its events. */
final class Views {
    private Views() {}

    /** Whether every seat that is to move is shown the very state, as it is where a rule set has no view. */
    static <S> boolean showTheState(Sight<S, ?, ?> sight, Listing<S, ?, ?> listing) {
        boolean takeTurns = sight.game.seats().takeTurns();
        for (int number = 0; number < listing.graph.states(); number++) {
            S state = listing.index.state(number);
            Object all = sight.game.snapshot(state);
            int first = takeTurns ? sight.game.rules().status(state).side() : 0;
            for (int seat = first; seat < (takeTurns ? first + 1 : sight.seats()); seat++) {
                if (!all.equals(sight.game.perspective().view(state, seat))) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Whether no seat has one view of two states in which it has a choice. */
    static <S> boolean tellStatesApart(Sight<S, ?, ?> sight, Listing<S, ?, ?> listing) {
        return IntStream.range(0, sight.seats()).allMatch(seat -> tellStatesApart(sight, listing, seat));
    }

    /** The views are sorted by hash and not kept, as there may be millions. */
    private static <S> boolean tellStatesApart(Sight<S, ?, ?> sight, Listing<S, ?, ?> listing, int seat) {
        long[] hashesAndNumbers = IntStream.range(0, listing.graph.states())
                .filter(number -> sight.moves(listing.index.state(number), seat).size() > 1)
                .mapToLong(number ->
                        (long) sight.view(listing.index.state(number), seat).hashCode() << 32 | number)
                .sorted()
                .toArray();
        Set<Object> ofOneHash = new HashSet<>();
        for (int i = 0; i + 1 < hashesAndNumbers.length; i++) {
            if (hashesAndNumbers[i] >> 32 != hashesAndNumbers[i + 1] >> 32) {
                ofOneHash.clear();
                continue;
            }
            if (ofOneHash.isEmpty()) {
                ofOneHash.add(sight.view(listing.index.state((int) hashesAndNumbers[i]), seat));
            }
            if (!ofOneHash.add(sight.view(listing.index.state((int) hashesAndNumbers[i + 1]), seat))) {
                return false;
            }
        }
        return true;
    }
}
