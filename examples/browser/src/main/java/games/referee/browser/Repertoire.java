package games.referee.browser;

import games.referee.core.Game;
import games.referee.core.Playout;
import games.referee.core.Rng;
import games.referee.core.Transition;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.Map;
import java.util.TreeMap;

/** Finds the buttons for a game whose presenter has no list of its own. */
final class Repertoire {
    private static final int GAMES = 40;
    private static final int STEPS = 40;
    private static final int DIGITS = 10;

    private Repertoire() {}

    /** The moves that any seat has in some random games, in the order of their commands. It is the same each time. */
    static <S, A> Seq<A> of(Game<?, S, A, ?> game) {
        Map<String, A> met = new TreeMap<>();
        for (int seed = 0; seed < GAMES; seed++) {
            Transition<S, ?> start = game.rules().start(Rng.seeded(seed));
            Playout<S, A> trial = Playout.from(game.rules(), start.state(), start.rng());
            for (int i = 0; i < STEPS && !trial.status().isOver(); i++) {
                for (int seat : game.seats().toMove(trial.state())) {
                    game.seats()
                            .moves(trial.state(), seat)
                            .forEach(move ->
                                    met.put(sortKey(game.ruleSet().notation().format(move)), move));
                }
                trial.play(trial.pick(trial.legalActions()));
            }
        }
        return Vector.ofAll(met.values());
    }

    /** Pads each number, so that 10 follows 9. */
    static String sortKey(String command) {
        return Vector.of(command.split(" ", -1))
                .map(word -> word.matches("[0-9]{1,10}") ? "0".repeat(DIGITS - word.length()) + word : word)
                .mkString(" ");
    }
}
