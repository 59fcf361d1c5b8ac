package games.referee.lab.solver;

import games.referee.core.Outcome;
import games.referee.lab.solver.Sight.Seen;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Looks for a secret: two states in which a seat has a choice, and which all that it has seen does not tell apart. It
 * follows the sets of states that the seat thinks possible. They repeat, so a game with cycles is no trouble.
 */
final class Secrets<S, A, E> {
    /** An endgame may be small when its game is not, so of such a game only so many sets are followed in each way. */
    private static final int SETS_IN_A_SAMPLE = 10_000;

    private static final int LONGEST_SAMPLE_GAME = 1000;

    private final Sight<S, A, E> sight;
    private final int seat;
    private final Map<Seen<A>, Set<S>> first = new LinkedHashMap<>();
    private final StateIndex<Set<S>> met = new StateIndex<>();
    private int followed;

    private Secrets(Sight<S, A, E> sight, Seq<Outcome<S, E>> starts, int seat) {
        this.sight = sight;
        this.seat = seat;
        starts.forEach(start -> add(first, start.state(), Option.none(), start.events(), start.state()));
    }

    /** Searches all of the game. */
    static <S, A, E> boolean exist(Sight<S, A, E> sight, Seq<Outcome<S, E>> starts) {
        return IntStream.range(0, sight.seats())
                .anyMatch(seat -> new Secrets<>(sight, starts, seat).areWithin(Integer.MAX_VALUE));
    }

    /** Searches all of a small game, and of a large one the opening and then games played at random. */
    static <S, A, E> boolean turnUp(Sight<S, A, E> sight, Seq<Outcome<S, E>> starts) {
        return IntStream.range(0, sight.seats())
                .mapToObj(seat -> new Secrets<>(sight, starts, seat))
                .anyMatch(search -> search.areWithin(SETS_IN_A_SAMPLE)
                        || (search.followed < search.met.size() && search.areInRandomGames()));
    }

    private boolean areWithin(int mostSets) {
        for (Map<Seen<A>, Set<S>> alike = first; !holdsASecret(alike); alike = after(met.state(followed++))) {
            alike.values().forEach(possible -> met.findOrAdd(possible.size() == 1 ? Set.copyOf(possible) : possible));
            if (followed == met.size() || followed == mostSets) {
                return false;
            }
        }
        return true;
    }

    private boolean areInRandomGames() {
        SplittableRandom random = new SplittableRandom(0);
        Map<Seen<A>, Set<S>> alike = first;
        for (int sets = 0; sets < SETS_IN_A_SAMPLE && !holdsASecret(alike); sets++) {
            boolean beginsAnew = alike.isEmpty() || sets % LONGEST_SAMPLE_GAME == 0;
            List<Set<S>> next = List.copyOf((beginsAnew ? first : alike).values());
            alike = after(next.get(random.nextInt(next.size())));
        }
        return holdsASecret(alike);
    }

    private boolean holdsASecret(Map<Seen<A>, Set<S>> alike) {
        return alike.entrySet().stream()
                .anyMatch(possible -> possible.getValue().size() > 1
                        && possible.getKey().moves().size() > 1);
    }

    private Map<Seen<A>, Set<S>> after(Set<S> possible) {
        Map<Seen<A>, Set<S>> alike = new LinkedHashMap<>();
        for (S state : possible) {
            for (A action : sight.game.rules().legalActions(state)) {
                Option<A> own = sight.moveOf(state, action, seat);
                sight.forEach(
                        state, action, met.size(), (next, events, chance) -> add(alike, state, own, events, next));
            }
        }
        return alike;
    }

    private void add(Map<Seen<A>, Set<S>> alike, S before, Option<A> own, Seq<E> events, S after) {
        if (!sight.isOver(after)) {
            alike.computeIfAbsent(sight.seen(before, own, events, after, seat), unused -> new LinkedHashSet<>())
                    .add(after);
        }
    }
}
