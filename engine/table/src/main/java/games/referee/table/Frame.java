package games.referee.table;

import games.referee.core.Game;
import games.referee.core.ModException;
import games.referee.core.Rng;
import games.referee.core.Transition;
import io.vavr.Tuple;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.TreeMap;
import io.vavr.control.Option;

/**
 * One frame of a rollback session, as it was played with real or predicted moves.
 *
 * @param failure a mod's fault, which counts only if the frame is confirmed
 */
record Frame<S, A, E>(Map<Integer, A> moves, S state, Rng rng, Seq<E> events, Option<ModException> failure) {
    static <S, A, E> Frame<S, A, E> first(Transition<S, E> start) {
        return new Frame<>(TreeMap.empty(), start.state(), start.rng(), start.events(), Option.none());
    }

    /**
     * A move is chosen before its state is known, so it may turn out to be illegal, and then counts as idle. If the moves
     * still make no action, as after the end, the frame passes and nothing happens.
     */
    Frame<S, A, E> next(Game<?, S, A, E> game, Map<Integer, A> made, A idle) {
        try {
            return game.seats()
                    .join(state, made)
                    .orElse(() -> game.seats().join(state, legalOrIdle(game, made, idle)))
                    .flatMap(action -> game.rules().apply(state, action, rng).toOption())
                    .map(next -> new Frame<S, A, E>(made, next.state(), next.rng(), next.events(), Option.none()))
                    .getOrElse(() -> new Frame<>(made, state, rng, List.empty(), Option.none()));
        } catch (ModException e) {
            return new Frame<>(made, state, rng, List.empty(), Option.some(e));
        }
    }

    private Map<Integer, A> legalOrIdle(Game<?, S, A, E> game, Map<Integer, A> made, A idle) {
        return made.map(
                (seat, move) -> Tuple.of(seat, game.seats().moves(state, seat).contains(move) ? move : idle));
    }
}
