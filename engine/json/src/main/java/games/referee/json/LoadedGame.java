package games.referee.json;

import games.referee.core.Game;
import games.referee.core.Match;
import io.vavr.collection.Seq;

/**
 * What a save or a replay gave: the game with its config, and the match, ready to be played on.
 *
 * @param <C> the config
 * @param <S> the state
 * @param <A> the actions
 * @param <E> the events
 */
public final class LoadedGame<C, S, A, E> {
    private final Game<C, S, A, E> game;
    private final Match<S, A, E> match;
    private final Seq<JsonProblem> warnings;

    LoadedGame(Game<C, S, A, E> game, Match<S, A, E> match, Seq<JsonProblem> warnings) {
        this.game = game;
        this.match = match;
        this.warnings = warnings;
    }

    /** The rule set with the stored config. */
    public Game<C, S, A, E> game() {
        return game;
    }

    /** The match, with its step count, its history limit, and what can be undone and redone. */
    public Match<S, A, E> match() {
        return match;
    }

    /** What the player should be told, such as that the game has loaded without undo. */
    public Seq<JsonProblem> warnings() {
        return warnings;
    }

    @Override
    public String toString() {
        return "LoadedGame[" + game.ruleSet().id() + ", " + match + ", warnings=" + warnings.size() + "]";
    }
}
