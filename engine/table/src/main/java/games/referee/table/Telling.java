package games.referee.table;

import games.referee.core.Game;
import games.referee.core.Match;
import games.referee.core.Seats;
import games.referee.core.Status;
import games.referee.table.Update.Seen;
import io.vavr.Lazy;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/**
 * Makes every {@link Update}, so that all that leaves a table can be checked here.
 *
 * @param seat who is told; none for a spectator
 */
record Telling<S, A, E>(Sitting<S, A, E> sitting, Option<Integer> seat) {
    Update<E> since(long step) {
        Game<?, S, A, E> game = sitting.game();
        S state = sitting.state();
        return new Update<>(
                common(),
                new Update.Own<>(
                        eyes().map(side -> game.perspective().view(state, side)),
                        Lazy.of(() -> eyes().flatMap(side -> game.board(state, side))),
                        seat.map(own -> game.seats().moves(state, own).map(this::command))
                                .getOrElse(List.empty()),
                        seat.flatMap(sitting.pending()::get).map(this::command),
                        steps(step)));
    }

    /** Even what all seats are told may be secret, as when each is told "you hold a king". So a spectator gets none. */
    private Option<Integer> eyes() {
        return seat.orElse(Option.when(sitting.game().seats().seeAlike(), 0));
    }

    private Update.Common common() {
        Seats<S, A> seats = sitting.game().seats();
        Status status = sitting.now().match().status();
        Seq<Integer> toMove = seats.toMove(sitting.state());
        Seq<Integer> people = toMove.filter(each -> !sitting.now().isBot(each));
        Seq<Integer> yetToMove = people.filter(each -> !sitting.pending().containsKey(each));
        // Moves that are all in and fit no action must be made again.
        Seq<Integer> awaited = yetToMove.orElse(people).orElse(toMove);
        Seq<Integer> scores =
                status.isOver() ? sitting.seats().map(each -> seats.score(sitting.state(), each)) : List.empty();
        return new Update.Common(sitting.step(), status, awaited, sitting.wantUndo(), scores);
    }

    private Seq<Seen<E>> steps(long since) {
        Match<S, A, E> first = sitting.first();
        int known = (int) (Math.min(Math.max(since, first.step()), sitting.step()) - first.step());
        Vector<Seen<E>> steps = Vector.range(known, sitting.log().size()).map(this::seen);
        return since < 0 && first.step() == 0
                ? steps.prepend(new Seen<>(0, false, Option.none(), events(first.state(), first)))
                : steps;
    }

    private Seen<E> seen(int index) {
        long step = sitting.first().step() + index + 1;
        return sitting.log()
                .get(index)
                .map(played -> new Seen<>(
                        step,
                        false,
                        seat.flatMap(played.moves()::get).map(this::command),
                        events(played.before().state(), played.after())))
                .getOrElse(() -> new Seen<>(step, true, Option.none(), List.empty()));
    }

    private Seq<E> events(S before, Match<S, A, E> after) {
        return eyes().map(side -> sitting.game().perspective().events(before, after.events(), after.state(), side))
                .getOrElse(List.empty());
    }

    private String command(A move) {
        return sitting.game().ruleSet().notation().format(move);
    }
}
