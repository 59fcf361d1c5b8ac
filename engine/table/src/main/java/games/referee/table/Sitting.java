package games.referee.table;

import games.referee.core.Game;
import games.referee.core.Match;
import games.referee.core.Policy;
import games.referee.core.Rng;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.TreeMap;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/**
 * How a table stands, secrets and all. It only carries changes out: {@link Table} decides who may make them.
 *
 * @param first the match as the table took it up
 * @param log every step since; none stands for an undo
 * @param standing the actions that have not been undone, newest first
 * @param pending people's moves that wait for the rest of their action
 * @param wantUndo the seat that has asked to undo, and then those that allow it
 */
record Sitting<S, A, E>(
        Game<?, S, A, E> game,
        Match<S, A, E> first,
        Position<S, A, E> now,
        Vector<Option<Played<S, A, E>>> log,
        List<Played<S, A, E>> standing,
        Map<Integer, A> pending,
        Seq<Integer> wantUndo) {

    static <S, A, E> Sitting<S, A, E> at(Game<?, S, A, E> game, Position<S, A, E> start) {
        return new Sitting<>(game, start.match(), start, Vector.empty(), List.empty(), TreeMap.empty(), List.empty());
    }

    /** An undo counts too, so that a number never names two positions and a late command cannot land on the wrong one. */
    long step() {
        return first.step() + log.size();
    }

    S state() {
        return now.state();
    }

    Seq<Integer> seats() {
        return List.range(0, game.seats().count());
    }

    /** The move of each seat that has a part in a listed action. */
    Map<Integer, A> movesIn(A action) {
        Map<Integer, A> moves = TreeMap.empty();
        for (int seat : seats()) {
            for (A move : game.seats().moveOf(state(), action, seat)) {
                moves = moves.put(seat, move);
            }
        }
        return moves;
    }

    Sitting<S, A, E> withDice(Rng rng) {
        Match<S, A, E> match =
                Match.resume(game.rules(), state(), rng, now.match().step());
        return new Sitting<>(game, first, new Position<>(match, now.bots()), log, standing, pending, wantUndo);
    }

    Sitting<S, A, E> withMove(int seat, A move) {
        return new Sitting<>(game, first, now, log, standing, pending.put(seat, move), wantUndo);
    }

    Sitting<S, A, E> withUndoWantedBy(int seat) {
        return new Sitting<>(game, first, now, log, standing, pending, wantUndo.append(seat));
    }

    /** Takes a listed action. The move of a seat that had no part in it waits on, for as long as it is legal. */
    Sitting<S, A, E> after(A action, Map<Integer, Policy<S, A>> bots) {
        Match<S, A, E> next = now.match()
                .play(action)
                .getOrElseThrow(rejection ->
                        new IllegalStateException("The rules refuse an action that they list: " + rejection.code()));
        var played = new Played<>(now, movesIn(action), next);
        Map<Integer, A> waiting = pending.filter((seat, move) -> !played.moves().containsKey(seat)
                && game.seats().moves(next.state(), seat).contains(move));
        return new Sitting<>(
                game,
                first,
                new Position<>(next, bots),
                log.append(Option.some(played)),
                standing.prepend(played),
                waiting,
                List.empty());
    }

    /** The actions back to the seat's last move, newest first; none if it has made no move. */
    List<Played<S, A, E>> backToMoveOf(int seat) {
        return standing.take(standing.indexWhere(played -> played.moves().containsKey(seat)) + 1);
    }

    Sitting<S, A, E> undone() {
        List<Played<S, A, E>> taken = backToMoveOf(wantUndo.head());
        return new Sitting<>(
                game,
                first,
                taken.last().before(),
                log.append(Option.none()),
                standing.drop(taken.size()),
                TreeMap.empty(),
                List.empty());
    }
}
