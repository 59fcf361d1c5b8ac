package games.referee.lab;

import games.referee.core.Game;
import games.referee.core.Policy;
import games.referee.core.Require;
import games.referee.core.Rules;
import games.referee.core.Seats;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.function.IntFunction;

/**
 * Who plays a simulation's games.
 *
 * @param seats none for bare rules
 * @param rotations the bot of the whole game for each way to sit: in number n, every bot is n seats further on
 */
record Lineup<S, A>(Rules<S, A, ?> rules, Option<Seats<S, A>> seats, Seq<Policy<S, A>> rotations) {
    static <S, A> Lineup<S, A> rotating(Game<?, S, A, ?> game, Seq<? extends IntFunction<Policy<S, A>>> bots) {
        int count = game.seats().count();
        Require.that(bots.size() == count, "bots", "must be one for each of " + count + " seats, not " + bots.size());
        Seq<Policy<S, A>> rotations = Vector.tabulate(
                count,
                shift -> Bots.seated(
                        game,
                        Vector.tabulate(
                                count,
                                seat -> bots.get(Math.floorMod(seat - shift, count))
                                        .apply(seat))));
        return new Lineup<>(game.rules(), Option.some(game.seats()), rotations);
    }

    int seatCount() {
        return seats.map(Seats::count).getOrElse(0);
    }

    int shiftIn(long game) {
        return (int) (game % rotations.size());
    }
}
