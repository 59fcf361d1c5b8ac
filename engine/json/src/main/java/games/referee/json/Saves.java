package games.referee.json;

import games.referee.core.Game;
import games.referee.core.Match;
import games.referee.core.RuleSet;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Saves a game as one JSON text, and loads it again. A save holds the whole config, a snapshot of the state, the RNG,
 * and as much history as the match keeps. Save {@code match.keepingLast(n)} to store less.
 *
 * <p>Whoever reads a save sees all that is hidden, and every roll to come.
 */
public final class Saves {
    /** The snapshot already pins the end, so a save needs fewer fingerprints than a replay. */
    private static final int FINGERPRINTS = 32;

    private Saves() {}

    /**
     * The save as text. A history that would take it past the limits is left out.
     *
     * @param match a match that is played by the game's rules
     * @throws JsonException if the config or the state could not be read back
     */
    public static <S, A, E> String write(Game<?, S, A, E> game, Match<S, A, E> match) {
        return text(game, match, warning -> {});
    }

    /**
     * Saves to a file, all at once or not at all: a kill or a full disk leaves the old file whole. The file keeps its
     * permissions, and a symbolic link is followed. If the file holds anything but a save of this game that loads, that
     * is kept beside it, with {@code .bak} added to its name.
     *
     * @return the warnings, usually none; or why nothing was written
     */
    public static <S, A, E> Either<JsonProblem, Seq<JsonProblem>> write(
            Game<?, S, A, E> game, Match<S, A, E> match, Path file) {
        return JsonException.caught(file.toString(), () -> {
            List<JsonProblem> warnings = new ArrayList<>();
            String text = text(game, match, warnings::add);
            return Document.store(Document.Kind.SAVE, game.ruleSet(), text, file)
                    .prependAll(warnings)
                    .map(warning -> warning.in(file.toString()));
        });
    }

    private static <S, A, E> String text(Game<?, S, A, E> game, Match<S, A, E> match, Consumer<JsonProblem> warn) {
        if (match.canUndo()
                || match.canRedo()
                || (match.step() == 0 && match.firstRng().isDefined())) {
            try {
                History history = History.of(game, match, FINGERPRINTS);
                return Document.of(Document.Kind.SAVE, game, match, Option.some(history))
                        .write(game);
            } catch (JsonException e) {
                warn.accept(new JsonProblem(
                        "history-dropped",
                        "",
                        "saved without undo: " + e.problem().message()));
            }
        }
        return Document.of(Document.Kind.SAVE, game, match, Option.none()).write(game);
    }

    /**
     * Loads a save of the given rule set, and checks the state's invariants. If its history no longer leads to that
     * state, the game loads without undo, and a warning says so.
     */
    public static <C, S, A, E> Either<JsonProblem, LoadedGame<C, S, A, E>> read(
            RuleSet<C, S, A, E> ruleSet, String text) {
        return read(Format.CURRENT, ruleSet, Source.of(text));
    }

    /** As {@link #read(RuleSet, String)}, from a file in UTF-8 or UTF-16. */
    public static <C, S, A, E> Either<JsonProblem, LoadedGame<C, S, A, E>> read(
            RuleSet<C, S, A, E> ruleSet, Path file) {
        return read(Format.CURRENT, ruleSet, Source.of(file));
    }

    /** Loads a save of whichever of the rule sets wrote it, such as those of {@link RuleSet#discover()}. */
    public static Either<JsonProblem, LoadedGame<?, ?, ?, ?>> readAny(
            Iterable<? extends RuleSet<?, ?, ?, ?>> ruleSets, String text) {
        return readAny(ruleSets, Source.of(text));
    }

    /** As {@link #readAny(Iterable, String)}, from a file. */
    public static Either<JsonProblem, LoadedGame<?, ?, ?, ?>> readAny(
            Iterable<? extends RuleSet<?, ?, ?, ?>> ruleSets, Path file) {
        return readAny(ruleSets, Source.of(file));
    }

    static <C, S, A, E> Either<JsonProblem, LoadedGame<C, S, A, E>> read(
            Format format, RuleSet<C, S, A, E> ruleSet, Source source) {
        return source.read(root -> load(Document.read(format, root), ruleSet, source));
    }

    private static Either<JsonProblem, LoadedGame<?, ?, ?, ?>> readAny(
            Iterable<? extends RuleSet<?, ?, ?, ?>> ruleSets, Source source) {
        return source.read(root -> {
            Document document = Document.read(Format.CURRENT, root);
            return load(document, document.choose(ruleSets), source);
        });
    }

    private static <C, S, A, E> LoadedGame<C, S, A, E> load(
            Document document, RuleSet<C, S, A, E> ruleSet, Source source) {
        return new SavedGame<>(document, document.game(ruleSet)).load(source.name());
    }
}
