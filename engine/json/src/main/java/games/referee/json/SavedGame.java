package games.referee.json;

import games.referee.core.Game;
import games.referee.core.Match;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** A save whose config and state have been read and checked, and whose history has not been played yet. */
final class SavedGame<C, S, A, E> {
    private final Document document;
    private final Game<C, S, A, E> game;
    private final Match<S, A, E> saved;

    SavedGame(Document document, Game<C, S, A, E> game) {
        if (document.kind() != Document.Kind.SAVE) {
            throw new JsonException("wrong-kind", "kind", "this is a replay, not a save");
        }
        this.document = document;
        this.game = game;
        S state = document.state(game).get();
        saved = Match.resume(
                game.rules(), state, document.rng().get(), document.step().get());
    }

    /** The game, with undo if its history still leads to the saved position. */
    LoadedGame<C, S, A, E> load(String source) {
        Match<S, A, E> match = saved;
        Seq<JsonProblem> warnings = Vector.empty();
        if (document.history().isDefined()) {
            Playback<S, A, E> playback = new Playback<>(game, document.history().get());
            try {
                match = playback.withRedo(requireSavedPosition(playback.play()));
            } catch (JsonException e) {
                // The fingerprints may tell of an earlier step.
                JsonProblem cause = JsonException.caught(
                                "", () -> playback.verify(playback.start(), (action, next) -> {}))
                        .swap()
                        .getOrElse(e.problem());
                String reason = "loaded without undo, because its history no longer replays: " + cause.message()
                        + document.revisionNote(game.ruleSet());
                warnings = warnings.append(new JsonProblem("history-dropped", "", reason)
                        .atStep(cause.step())
                        .in(source));
            }
        }
        return new LoadedGame<>(
                game, document.historyLimit().map(match::keepingLast).getOrElse(match), warnings);
    }

    /** Gives back the end of the history, if it is the position that was saved. */
    Match<S, A, E> requireSavedPosition(Match<S, A, E> end) {
        Option<String> difference = stateDifference(end.state())
                .orElse(() -> Difference.first(
                        "rng",
                        new Node.Str(saved.rng().toString()),
                        new Node.Str(end.rng().toString())))
                .orElse(() -> Option.when(end.step() != saved.step(), "the save is at step " + saved.step()));
        if (difference.isDefined()) {
            throw Playback.mismatch("history", end.step(), "the end", difference.get() + ".");
        }
        return end;
    }

    private Option<String> stateDifference(S state) {
        Snapshots<S> snapshots = Snapshots.of(game);
        Node expected = snapshots.write(saved.state());
        Node found = snapshots.write(state);
        // A key that the snapshot has gained since the save takes its value from the history, not its default.
        boolean isSame = Printer.CANONICAL.print(expected).equals(Printer.CANONICAL.print(found))
                || Difference.first(
                                "",
                                document.snapshot().get(),
                                Keys.of(document.snapshotKeys().get()).select(found))
                        .isEmpty();
        return isSame ? Option.none() : Difference.first("snapshot", expected, found);
    }
}
