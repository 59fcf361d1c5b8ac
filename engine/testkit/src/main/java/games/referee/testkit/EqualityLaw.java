package games.referee.testkit;

import games.referee.core.Game;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import io.vavr.control.Try;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Finds a field that a state's {@code equals} or {@code hashCode} misses. Play seldom gives two states that differ in
 * one field alone, so such twins are made, by moving one field from a snapshot into another. It serves for one game.
 */
final class EqualityLaw<S> {
    private static final int TRIES_FOR_A_FIELD = 24;

    /** One equal hash may be chance. So many, with none that differs, are not. */
    private static final int COLLISIONS_TO_BLAME = 4;

    private final Game<?, S, ?, ?> game;
    private final Map<String, Integer> tries = new HashMap<>();
    private final Map<String, Set<Seq<S>>> collisions = new HashMap<>();
    private final Set<String> hashed = new HashSet<>();

    EqualityLaw(Game<?, S, ?, ?> game) {
        this.game = game;
    }

    /** Takes a game's states, and those of the same game played again. */
    void check(Seq<S> states, Seq<S> again) {
        states.zip(again).forEach(pair -> checkIfEqual(pair._1(), pair._2()));
        Seq<Object> snapshots = states.map(game::snapshot);
        for (int i = 0; i < states.size(); i++) {
            S state = states.get(i);
            states.take(i).findLast(state::equals).forEach(earlier -> checkIfEqual(earlier, state));
            for (int other : List.of(i + 1, states.size() - 1, 0)) {
                if (other < states.size()) {
                    Difference.between(snapshots.get(i), snapshots.get(other))
                            .forEach(difference -> checkTwin(state, difference));
                }
            }
        }
    }

    private void checkIfEqual(S one, S other) {
        if (one.equals(other)) {
            for (Difference missed : savedDifferences(one, other)) {
                throw Breach.of(
                        Law.EQUALITY,
                        "equals misses " + missed.field() + ": " + one + " equals " + other + ", though one holds "
                                + missed.first() + " and the other " + missed.second());
            }
            Breach.unless(
                    one.hashCode() == other.hashCode(),
                    Law.EQUALITY,
                    () -> one + " equals " + other + ", but has another hashCode");
        }
    }

    private void checkTwin(S state, Difference difference) {
        String path = difference.path();
        if (path.isEmpty() || tries.merge(path, 1, Integer::sum) > TRIES_FOR_A_FIELD) {
            return;
        }
        for (S twin : difference.hybrid().flatMap(this::restored)) {
            checkIfEqual(state, twin);
            if (state.hashCode() != twin.hashCode()) {
                hashed.add(path);
            } else if (!state.equals(twin)
                    && Objects.hashCode(difference.first()) != Objects.hashCode(difference.second())) {
                Set<Seq<S>> twins = collisions.computeIfAbsent(path, unused -> new HashSet<>());
                twins.add(List.of(state, twin));
                Breach.unless(
                        hashed.contains(path) || twins.size() < COLLISIONS_TO_BLAME,
                        Law.EQUALITY,
                        () -> "hashCode misses " + difference.field() + ": it is the same for " + state + " and "
                                + twin);
            }
        }
    }

    private Seq<Difference> savedDifferences(S one, S other) {
        return Difference.between(game.snapshot(one), game.snapshot(other)).filter(Difference::isWritten);
    }

    /** A twin is only compared, so it need not be a valid state, unless the game makes none but those. */
    @SuppressWarnings("unchecked") // With no snapshot type, a snapshot is the state itself.
    private Option<S> restored(Object snapshot) {
        return game.ruleSet().snapshotType().isEmpty()
                ? Option.some((S) snapshot)
                : Try.of(() -> game.restore(snapshot)).toOption();
    }
}
