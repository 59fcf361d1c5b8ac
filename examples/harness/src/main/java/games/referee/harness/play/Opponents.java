package games.referee.harness.play;

import games.referee.core.Game;
import games.referee.core.Policy;
import games.referee.harness.Failure;
import games.referee.harness.Io;
import games.referee.lab.Bots;
import games.referee.lab.Mcts;
import games.referee.table.Table;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** The bots that fill the other seats for {@code --seat}. */
final class Opponents {
    private Opponents() {}

    /** The names are for the other seats in order, and the last fills the rest. */
    static <S, A, E> Table.Builder<S, A, E> of(Game<?, S, A, E> game, int seat, Option<String> named, Io io) {
        int count = game.seats().count();
        if (seat < 0 || seat >= count) {
            throw Failure.usage("--seat must be " + (count == 1 ? "0" : "from 0 to " + (count - 1)) + " for "
                    + game.ruleSet().id() + ", but is " + seat + ".");
        }
        Seq<Integer> others = List.range(0, count).remove(seat);
        Seq<String> names = named.map(list -> List.of(list.split(",", -1)))
                .getOrElse(List.of(game.ruleSet().botNames().headOption().getOrElse("mcts")));
        if (named.isDefined() && names.size() > others.size()) {
            throw Failure.usage("--bot names more bots than there are other seats: " + others.size() + ".");
        }
        Table.Builder<S, A, E> terms = Table.builder(game).allowUndo();
        boolean peeks = false;
        for (var pair : others.zip(names.padTo(others.size(), names.last()))) {
            Policy<S, A> bot = Bots.forSeat(game, pair._1(), pair._2())
                    .getOrElseThrow(unknown -> Failure.usage("--bot: " + unknown.message()));
            peeks |=
                    Bots.named(game, pair._2()).exists(whole -> whole instanceof Mcts<S, A> search && search.seesAll());
            terms.bot(pair._1(), bot);
        }
        if (peeks && !game.seats().seeAlike()) {
            io.note("Warning: this game has no redeal, so mcts sees your secrets. --bot random does not.");
        }
        return terms;
    }
}
