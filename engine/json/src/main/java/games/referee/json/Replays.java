package games.referee.json;

import games.referee.core.Game;
import games.referee.core.Match;
import games.referee.core.RuleSet;
import games.referee.json.documents.Document;
import games.referee.json.documents.StoredConfig;
import games.referee.json.files.Source;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.nio.file.Path;

/**
 * Records a game as its config, its first RNG and its commands, with fingerprints along the way, and plays it again.
 * Whatever reads a replay here also takes a save that has a history.
 */
public final class Replays {
    /** A game of up to this many steps has a fingerprint at every one. */
    private static final int FINGERPRINTS = 500;

    private Replays() {}

    /**
     * The replay as text. If the match has not kept its history from the set-up, the replay begins with a snapshot at
     * the earliest step that it has kept.
     *
     * @throws JsonException if the match was played under another config, or the replay could not be read back, as
     *     when it is past the limits
     */
    public static <S, A, E> String write(Game<?, S, A, E> game, Match<S, A, E> match) {
        return JsonException.thrown(() -> text(game, match));
    }

    private static <S, A, E> String text(Game<?, S, A, E> game, Match<S, A, E> match) {
        StoredConfig.requireOwn(game, match);
        return Document.write(Document.Kind.REPLAY, game, match, Option.some(FINGERPRINTS));
    }

    /**
     * Writes the replay to a file, with the same care as {@link Saves#write(Game, Match, Path)}.
     *
     * @return the warnings, usually none; or why nothing was written
     */
    public static <S, A, E> Either<JsonProblem, Seq<JsonProblem>> write(
            Game<?, S, A, E> game, Match<S, A, E> match, Path file) {
        return JsonException.caught(
                        file.toString(),
                        () -> Document.store(Document.Kind.REPLAY, game.ruleSet(), text(game, match), file))
                .map(warning -> JsonProblem.warnings(warning, file.toString()));
    }

    /** Plays a replay to its end and verifies it. */
    public static <C, S, A, E> Either<JsonProblem, LoadedGame<C, S, A, E>> read(
            RuleSet<C, S, A, E> ruleSet, String text) {
        return open(ruleSet, text).flatMap(Replay::verify);
    }

    /** As {@link #read(RuleSet, String)}, from a file in UTF-8 or UTF-16. */
    public static <C, S, A, E> Either<JsonProblem, LoadedGame<C, S, A, E>> read(
            RuleSet<C, S, A, E> ruleSet, Path file) {
        return open(ruleSet, file).flatMap(Replay::verify);
    }

    /** Reads a replay and plays nothing yet, for a host that shows it step by step. */
    public static <C, S, A, E> Either<JsonProblem, Replay<C, S, A, E>> open(RuleSet<C, S, A, E> ruleSet, String text) {
        return open(ruleSet, Source.of(text));
    }

    /** As {@link #open(RuleSet, String)}, from a file. */
    public static <C, S, A, E> Either<JsonProblem, Replay<C, S, A, E>> open(RuleSet<C, S, A, E> ruleSet, Path file) {
        return open(ruleSet, Source.of(file));
    }

    /** Opens a replay of whichever of the rule sets wrote it, such as those of {@link RuleSet#discover()}. */
    public static Either<JsonProblem, Replay<?, ?, ?, ?>> openAny(
            Iterable<? extends RuleSet<?, ?, ?, ?>> ruleSets, String text) {
        return openAny(ruleSets, Source.of(text));
    }

    /** As {@link #openAny(Iterable, String)}, from a file. */
    public static Either<JsonProblem, Replay<?, ?, ?, ?>> openAny(
            Iterable<? extends RuleSet<?, ?, ?, ?>> ruleSets, Path file) {
        return openAny(ruleSets, Source.of(file));
    }

    private static <C, S, A, E> Either<JsonProblem, Replay<C, S, A, E>> open(
            RuleSet<C, S, A, E> ruleSet, Source source) {
        return JsonException.caught(source.name(), () -> new Replay<>(Document.read(source), ruleSet, source.name()));
    }

    private static Either<JsonProblem, Replay<?, ?, ?, ?>> openAny(
            Iterable<? extends RuleSet<?, ?, ?, ?>> ruleSets, Source source) {
        return JsonException.caught(source.name(), () -> {
            Document document = Document.read(source);
            return new Replay<>(document, document.choose(ruleSets), source.name());
        });
    }
}
