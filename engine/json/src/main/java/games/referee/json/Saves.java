package games.referee.json;

import games.referee.core.Game;
import games.referee.core.Match;
import games.referee.core.RuleSet;
import games.referee.json.documents.Document;
import games.referee.json.documents.SavedGame;
import games.referee.json.files.Source;
import games.referee.json.tree.Problem;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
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
    private Saves() {}

    /**
     * The save as text. A history that would take it past the limits is left out: to be told of that, use
     * {@link #write(Game, Match, Consumer)}.
     *
     * @throws JsonException if the match was played under another config, or the config or the state could not be read
     *     back
     */
    public static <S, A, E> String write(Game<?, S, A, E> game, Match<S, A, E> match) {
        return write(game, match, warning -> {});
    }

    /** As {@link #write(Game, Match)}, and passes on a {@code history-dropped} warning if the history is left out. */
    public static <S, A, E> String write(
            Game<?, S, A, E> game, Match<S, A, E> match, Consumer<? super JsonProblem> warnings) {
        return JsonException.thrown(
                () -> SavedGame.write(game, match, warning -> warnings.accept(new JsonProblem(warning))));
    }

    /**
     * Saves to a file, all at once or not at all: a kill or a full disk leaves the old file whole. The file keeps its
     * permissions, owner and group, and a symbolic link is followed. If the file holds anything but a save of this game that loads, that
     * is kept beside it, with {@code .bak} added to its name.
     *
     * @return the warnings, usually none; or why nothing was written
     */
    public static <S, A, E> Either<JsonProblem, Seq<JsonProblem>> write(
            Game<?, S, A, E> game, Match<S, A, E> match, Path file) {
        return JsonException.caught(file.toString(), () -> {
            List<Problem> warnings = new ArrayList<>();
            String text = SavedGame.write(game, match, warnings::add);
            Document.store(Document.Kind.SAVE, game.ruleSet(), text, file).forEach(warnings::add);
            return JsonProblem.warnings(warnings, file.toString());
        });
    }

    /**
     * Loads a save of the given rule set, and checks the state's invariants. If its history no longer leads to that
     * state, the game loads without undo, and a warning says so.
     */
    public static <C, S, A, E> Either<JsonProblem, LoadedGame<C, S, A, E>> read(
            RuleSet<C, S, A, E> ruleSet, String text) {
        return read(ruleSet, Source.of(text));
    }

    /** As {@link #read(RuleSet, String)}, from a file in UTF-8 or UTF-16. */
    public static <C, S, A, E> Either<JsonProblem, LoadedGame<C, S, A, E>> read(
            RuleSet<C, S, A, E> ruleSet, Path file) {
        return read(ruleSet, Source.of(file));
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

    private static <C, S, A, E> Either<JsonProblem, LoadedGame<C, S, A, E>> read(
            RuleSet<C, S, A, E> ruleSet, Source source) {
        return JsonException.caught(source.name(), () -> load(Document.read(source), ruleSet, source));
    }

    private static Either<JsonProblem, LoadedGame<?, ?, ?, ?>> readAny(
            Iterable<? extends RuleSet<?, ?, ?, ?>> ruleSets, Source source) {
        return JsonException.caught(source.name(), () -> {
            Document document = Document.read(source);
            return load(document, document.choose(ruleSets), source);
        });
    }

    private static <C, S, A, E> LoadedGame<C, S, A, E> load(
            Document document, RuleSet<C, S, A, E> ruleSet, Source source) {
        Game<C, S, A, E> game = document.game(ruleSet);
        List<Problem> warnings = new ArrayList<>();
        Match<S, A, E> match = new SavedGame<>(document, game).load(warnings::add);
        return new LoadedGame<>(game, match, JsonProblem.warnings(warnings, source.name()));
    }
}
