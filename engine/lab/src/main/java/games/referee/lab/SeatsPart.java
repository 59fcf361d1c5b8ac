package games.referee.lab;

import games.referee.core.Decision;
import games.referee.core.Game;
import games.referee.core.Playout;
import games.referee.core.Policy;
import games.referee.core.Rng;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * A bot of the whole game, playing one seat. Where any of several seats may act, it may choose for another. It then
 * plays on in its head, on dice of its own, until it comes to a move that this seat can make now.
 */
record SeatsPart<S, A>(Game<?, S, A, ?> game, int seat, Policy<S, A> whole) implements Policy<S, A> {
    private static final int MOST_ACTIONS_AHEAD = 100;

    @Override
    public Decision<S, A> decide(S state, Rng rng) {
        Seq<A> moves = game.seats().moves(state, seat);
        Decision<S, A> decision = whole.decide(state, rng);
        Policy<S, A> next = new SeatsPart<>(game, seat, decision.next());
        Playout<S, A> ahead = Playout.from(game.rules(), state, rng.fork("ahead"));
        for (int step = 0; step < MOST_ACTIONS_AHEAD; step++) {
            A action = listed(ahead.state(), decision.action());
            Option<A> move = game.seats().moveOf(ahead.state(), action, seat).filter(moves::contains);
            if (move.isDefined()) {
                return new Decision<>(move.get(), next);
            }
            if (game.rules().status(ahead.play(action)).isOver()) {
                break;
            }
            decision = decision.next().decide(ahead.state(), rng.fork(step));
        }
        return new Decision<>(ahead.pick(moves), next);
    }

    private A listed(S state, A action) {
        return game.listed(state, action)
                .getOrElseThrow(() -> new IllegalStateException(action + " is not a legal action"));
    }
}
