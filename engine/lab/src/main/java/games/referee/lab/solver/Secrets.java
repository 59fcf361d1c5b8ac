package games.referee.lab.solver;

import games.referee.core.Outcome;
import games.referee.lab.solver.Sight.Seen;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Looks for a secret: two states in which a seat is to move, and which all that it has seen does not tell apart. It
 * follows the sets of states that the seat thinks possible. They repeat, so a game with cycles is no trouble.
 */
final class Secrets {
    enum Finding {
        SOME,
        NONE,
        /** There is none in as many sets as it was allowed to follow. */
        NONE_SO_FAR
    }

    private Secrets() {}

    static <S, A, E> Finding search(Sight<S, A, E> sight, Seq<Outcome<S, E>> starts, int mostSets) {
        Finding finding = Finding.NONE;
        for (int seat = 0; seat < sight.seats() && finding != Finding.SOME; seat++) {
            Finding own = search(sight, starts, mostSets, seat);
            finding = own == Finding.NONE ? finding : own;
        }
        return finding;
    }

    private static <S, A, E> Finding search(Sight<S, A, E> sight, Seq<Outcome<S, E>> starts, int mostSets, int seat) {
        StateIndex<Set<S>> met = new StateIndex<>();
        Map<Seen<A>, Set<S>> alike = new HashMap<>();
        for (Outcome<S, E> start : starts.filter(start -> !sight.isOver(start.state()))) {
            Seen<A> seen = sight.seen(start.state(), Option.none(), start.events(), start.state(), seat);
            alike.computeIfAbsent(seen, unused -> new HashSet<>()).add(start.state());
        }
        for (int next = 0; ; next++) {
            for (Map.Entry<Seen<A>, Set<S>> possible : alike.entrySet()) {
                if (possible.getValue().size() > 1 && possible.getKey().moves().size() > 1) {
                    return Finding.SOME;
                }
                met.findOrAdd(Set.copyOf(possible.getValue()));
            }
            if (next == met.size() || next == mostSets) {
                return next == met.size() ? Finding.NONE : Finding.NONE_SO_FAR;
            }
            alike = after(sight, met.state(next), seat, met.size());
        }
    }

    private static <S, A, E> Map<Seen<A>, Set<S>> after(
            Sight<S, A, E> sight, Set<S> possible, int seat, int setsSoFar) {
        Map<Seen<A>, Set<S>> alike = new HashMap<>();
        for (S state : possible) {
            for (A action : sight.game.rules().legalActions(state)) {
                Option<A> own = sight.moveOf(state, action, seat);
                sight.forEach(state, action, setsSoFar, (next, events, chance) -> {
                    if (!sight.isOver(next)) {
                        alike.computeIfAbsent(sight.seen(state, own, events, next, seat), unused -> new HashSet<>())
                                .add(next);
                    }
                });
            }
        }
        return alike;
    }
}
