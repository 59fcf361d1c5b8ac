package games.referee.json;

import games.referee.core.Game;
import games.referee.core.Match;
import games.referee.core.RuleSet;
import games.referee.json.documents.Document;
import games.referee.json.documents.Playback;
import games.referee.json.documents.SavedGame;
import games.referee.json.tree.Fault;
import games.referee.json.tree.Problem;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.function.BiConsumer;

/**
 * A replay, or a save with history, that has been read but not yet played. {@link Replays#open} gives one.
 *
 * @param <C> the config
 * @param <S> the state
 * @param <A> the actions
 * @param <E> the events
 */
public final class Replay<C, S, A, E> {
    private final Document document;
    private final String source;
    private final Game<C, S, A, E> game;
    private final Option<SavedGame<C, S, A, E>> save;
    private final Playback<S, A, E> playback;
    private final Match<S, A, E> start;

    Replay(Document document, RuleSet<C, S, A, E> ruleSet, String source) {
        this.document = document;
        this.source = source;
        game = document.game(ruleSet);
        save = document.kind() == Document.Kind.SAVE ? Option.some(new SavedGame<>(document, game)) : Option.none();
        playback = new Playback<>(game, document.readHistory());
        start = playback.start();
    }

    /** The rule set with the stored config. */
    public Game<C, S, A, E> game() {
        return game;
    }

    /** The match before the first command. Its events are those of the set-up. */
    public Match<S, A, E> start() {
        return start;
    }

    /** How many commands there are to play. */
    public int steps() {
        return (int) playback.steps();
    }

    /**
     * Plays every command and checks every fingerprint.
     *
     * @return the game at its end; or a {@code replay-mismatch} that names the first step at which one can tell, its
     *     command, and what differs
     */
    public Either<JsonProblem, LoadedGame<C, S, A, E>> verify() {
        return verify((action, match) -> {});
    }

    /** As {@link #verify()}, and shows each action, with the match after it, until a step is found not to match. */
    public Either<JsonProblem, LoadedGame<C, S, A, E>> verify(BiConsumer<? super A, ? super Match<S, A, E>> observer) {
        String note = document.revisionNote(game.ruleSet());
        Seq<JsonProblem> warnings = JsonProblem.warnings(
                Option.when(!note.isEmpty(), new Problem("older-revision", "", "still matches." + note)), source);
        return Fault.caught(() -> {
                    Match<S, A, E> end = playback.verify(start, observer);
                    save.forEach(saved -> saved.requireSavedPosition(end));
                    return new LoadedGame<>(game, document.withHistoryLimit(playback.withRedo(end)), warnings);
                })
                .mapLeft(problem -> new JsonProblem(problem.adding(note).in(source)));
    }

    @Override
    public String toString() {
        return "Replay[" + game.ruleSet().id() + ", " + steps() + " steps]";
    }
}
