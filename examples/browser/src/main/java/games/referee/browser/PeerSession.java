package games.referee.browser;

import games.referee.core.Game;
import games.referee.core.Rejection;
import games.referee.core.Rng;
import games.referee.table.Desync;
import games.referee.table.Rollback;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Holds a {@link Rollback} from frame to frame, and presents it. */
final class PeerSession<S, A, E> {
    private static final int MOST_EVENTS = 200;

    private final Seat<S, A, E> seat;
    private final Game<?, S, A, E> game;
    private final Rollback.Builder<S, A, E> terms;
    private final Rng dice;
    private Rollback<S, A, E> rollback;
    private Seq<E> seen = List.empty();

    PeerSession(Seat<S, A, E> any, int number, Rng dice, String idle) {
        this.game = any.game();
        this.seat = new Seat<>(game, any.presenter(), number);
        this.terms = Rollback.builder(game, number, parse(idle));
        this.dice = dice;
        this.rollback = terms.start(dice);
        reach(rollback);
    }

    Rollback<S, A, E> rollback() {
        return rollback;
    }

    Option<Rejection> rejoin(String history) {
        return terms.rejoin(dice, history).peek(this::reach).swap().toOption();
    }

    Option<Rejection> receive(int from, String packet) {
        return rollback.receive(from, packet)
                .peek(heard -> rollback = heard)
                .swap()
                .toOption();
    }

    void advance(String command) {
        reach(rollback.advance(parse(command)));
    }

    private A parse(String command) {
        return game.ruleSet().notation().parse(command).get();
    }

    private void reach(Rollback<S, A, E> next) {
        seen = seat.seen(rollback.confirmedState(), next.certainEvents().takeRight(MOST_EVENTS), next.confirmedState());
        rollback = next;
    }

    JsonObject frame() {
        return seat.frame(rollback.state(), seen)
                .put("step", rollback.frame())
                .put("isOver", game.rules().status(rollback.confirmedState()).isOver())
                .put("desync", rollback.desync().map(Desync::message).getOrElse(""))
                .texts("lines", game.ruleSet().narrator().narrateAll(seen));
    }
}
