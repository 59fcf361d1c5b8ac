package games.referee.harness.lab;

import games.referee.core.Game;
import games.referee.core.Policy;
import games.referee.core.Rng;
import games.referee.harness.Failure;
import games.referee.harness.Games;
import games.referee.lab.Bots;
import games.referee.lab.Mcts;
import games.referee.lab.Simulation;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.function.IntFunction;

/**
 * Who sits where in a simulation, by {@code --bot} and {@code --rotate}.
 *
 * @param bots the name of each seat's bot in the first game
 */
record Seating(Seq<String> bots, boolean rotates) {
    static Seating of(Game<?, ?, ?, ?> game, String given, boolean rotates) {
        Seq<String> names = Vector.of(given.split(",", -1)).map(String::strip);
        int seats = game.seats().count();
        if (rotates && (seats == 1 || names.size() == 1)) {
            throw Failure.usage(
                    seats == 1
                            ? "--rotate needs several seats, but "
                                    + game.ruleSet().id() + " has one."
                            : "--rotate needs several bots, such as --bot mcts,random.");
        }
        return new Seating(names.padTo(seats, names.last()).take(seats), rotates);
    }

    <S, A> Simulation<S, A> simulation(Game<?, S, A, ?> game, String given) {
        // This also refuses any name that is unknown.
        Policy<S, A> fixed = Games.bot(game, given);
        Seq<IntFunction<Policy<S, A>>> each =
                bots.map(name -> seat -> Bots.forSeat(game, seat, name).get());
        return rotates ? Simulation.rotating(game, each) : Simulation.of(game, fixed);
    }

    /** What {@code --bot} must say to play one of the games again. */
    String botsIn(long game) {
        return bots.rotateRight(rotates ? (int) (game % bots.size()) : 0).mkString(",");
    }

    /** Whether a search plays that sees the whole state, in a game whose view is not simply that. */
    <S, A> boolean mayPeek(Game<?, S, A, ?> game) {
        if (!bots.exists(name -> Games.bot(game, name) instanceof Mcts<S, A> search && search.seesAll())) {
            return false;
        }
        S start = game.rules().start(Rng.seeded(0)).state();
        return !game.seats().seeAlike() || !game.perspective().view(start, 0).equals(game.snapshot(start));
    }
}
