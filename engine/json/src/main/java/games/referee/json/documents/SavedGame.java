package games.referee.json.documents;

import games.referee.core.Game;
import games.referee.core.Match;
import games.referee.json.tree.Difference;
import games.referee.json.tree.Fault;
import games.referee.json.tree.Node;
import games.referee.json.tree.Printer;
import games.referee.json.tree.Problem;
import io.vavr.control.Option;
import java.util.function.Consumer;

/** A save whose config and state have been read and checked, and whose history has not been played yet. */
public final class SavedGame<C, S, A, E> {
    /** The snapshot already pins the end, so a save needs fewer fingerprints than a replay. */
    private static final int FINGERPRINTS = 32;

    private final Document document;
    private final Game<C, S, A, E> game;
    private final Match<S, A, E> saved;

    public SavedGame(Document document, Game<C, S, A, E> game) {
        if (document.kind() != Document.Kind.SAVE) {
            throw new Fault("wrong-kind", "kind", "this is a replay, not a save");
        }
        this.document = document;
        this.game = game;
        S state = document.state(game).get();
        saved = Match.resume(
                game.rules(), state, document.rng().get(), document.step().get());
    }

    /** The text of a save, with its history if that can be stored. */
    public static <S, A, E> String write(Game<?, S, A, E> game, Match<S, A, E> match, Consumer<Problem> warn) {
        StoredConfig.requireOwn(game, match);
        if (!match.canUndo()
                && !match.canRedo()
                && (match.step() > 0 || match.firstRng().isEmpty())) {
            return Document.write(Document.Kind.SAVE, game, match, Option.none());
        }
        try {
            return Document.write(Document.Kind.SAVE, game, match, Option.some(FINGERPRINTS));
        } catch (Fault e) {
            // Where a match does not tell its config, a history that goes astray is the only sign of another one.
            if (e.problem().code().equals("replay-mismatch") && !StoredConfig.isKnown(game, match)) {
                throw e;
            }
            String text = Document.write(Document.Kind.SAVE, game, match, Option.none());
            warn.accept(new Problem("history-dropped", "", "saved without undo: " + e.getMessage()));
            return text;
        }
    }

    /** The match, with undo if its history still leads to the saved position. */
    public Match<S, A, E> load(Consumer<Problem> warn) {
        try {
            return document.withHistoryLimit(document.history().isDefined() ? withHistory() : saved);
        } catch (Fault e) {
            String reason = "loaded without undo, because its history no longer replays: " + e.getMessage()
                    + document.revisionNote(game.ruleSet());
            warn.accept(new Problem("history-dropped", "", reason)
                    .atStep(e.problem().step()));
            return document.withHistoryLimit(saved);
        }
    }

    private Match<S, A, E> withHistory() {
        Playback<S, A, E> playback = new Playback<>(game, document.readHistory());
        try {
            return playback.withRedo(requireSavedPosition(playback.play()));
        } catch (Fault e) {
            // The fingerprints may tell of an earlier step.
            playback.verify(playback.start(), (action, next) -> {});
            throw e;
        }
    }

    /** Gives back the end of the history, if it is the position that was saved. */
    public Match<S, A, E> requireSavedPosition(Match<S, A, E> end) {
        Option<String> difference = stateDifference(end.state())
                .orElse(() -> Difference.first(
                        "rng",
                        new Node.Str(saved.rng().toString()),
                        new Node.Str(end.rng().toString())))
                .map(at -> at.path() + " is " + at.right().describe() + ", but was saved as "
                        + at.left().describe())
                .orElse(() -> Option.when(end.step() != saved.step(), "the save is at step " + saved.step()));
        if (difference.isDefined()) {
            throw Playback.mismatch("history", end.step(), "the end", difference.get() + ".");
        }
        return end;
    }

    private Option<Difference> stateDifference(S state) {
        Snapshots<S> snapshots = Snapshots.of(game);
        Node expected = snapshots.write(saved.state());
        Node found = snapshots.write(state);
        // A key that the snapshot has gained since the save takes its value from the history, not its default.
        boolean isSame = Printer.CANONICAL.print(expected).equals(Printer.CANONICAL.print(found))
                || Difference.first(
                                "",
                                document.snapshot().get(),
                                KeyPaths.of(document.snapshotKeys().get()).select(found))
                        .isEmpty();
        return isSame ? Option.none() : Difference.first("snapshot", expected, found);
    }
}
