package games.referee.json;

import games.referee.core.Game;
import games.referee.core.Match;
import games.referee.core.Require;
import games.referee.core.Rng;
import games.referee.core.RuleSet;
import games.referee.core.Text;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.function.Predicate;

/** A save or a replay as it is stored. The config and the snapshot stay JSON until the rule set is known. */
record Document(
        int formatVersion,
        Kind kind,
        String ruleSet,
        int revision,
        Node config,
        Option<Node> snapshot,
        Option<Seq<String>> snapshotKeys,
        Option<Rng> rng,
        Option<Long> step,
        Option<Integer> historyLimit,
        Option<History> history) {

    enum Kind {
        SAVE,
        REPLAY
    }

    Document {
        Require.atLeast("revision", revision, 1);
        step.forEach(steps -> Require.range("step", steps, 0, Long.MAX_VALUE / 2));
        historyLimit.forEach(limit -> Require.atLeast("historyLimit", limit, 0));
        requireInSaveOnly(kind, "snapshot", snapshot);
        requireInSaveOnly(kind, "snapshotKeys", snapshotKeys);
        requireInSaveOnly(kind, "rng", rng);
        requireInSaveOnly(kind, "step", step);
        if (kind == Kind.REPLAY && history.isEmpty()) {
            throw ObjectShape.missing("history");
        }
    }

    private static void requireInSaveOnly(Kind kind, String key, Option<?> value) {
        if (kind == Kind.SAVE && value.isEmpty()) {
            throw ObjectShape.missing(key);
        }
        Require.that(kind == Kind.SAVE || value.isEmpty(), key, "does not belong in a replay");
    }

    static <S, A, E> Document of(Kind kind, Game<?, S, A, E> game, Match<S, A, E> match, Option<History> history) {
        boolean isSave = kind == Kind.SAVE;
        Option<Node> snapshot = Option.when(isSave, () -> Snapshots.of(game).write(match.state()));
        return new Document(
                Format.CURRENT.version(),
                kind,
                game.ruleSet().id(),
                game.ruleSet().revision(),
                JsonException.at("config", () -> Shapes.write(game.config())),
                snapshot,
                snapshot.map(node -> Keys.in(node).paths()),
                Option.when(isSave, match.rng()),
                Option.when(isSave, match.step()),
                match.historyLimit(),
                history);
    }

    static Document read(Format format, Node root) {
        return (Document) Shapes.of(Document.class).read(format.upgrade(root));
    }

    /** The text, which is checked to be within the limits and to give this game's config and state back. */
    String write(Game<?, ?, ?, ?> game) {
        String text = Printer.STORED.print(Shapes.of(Document.class).write(this)) + "\n";
        Document back = read(
                Format.CURRENT, Source.of(text.getBytes(StandardCharsets.UTF_8)).parse());
        back.configOf(game.ruleSet());
        back.state(game);
        back.history.flatMap(past -> past.start().snapshot()).forEach(Snapshots.of(game)::read);
        return text;
    }

    /** The one among the rule sets that wrote this. */
    RuleSet<?, ?, ?, ?> choose(Iterable<? extends RuleSet<?, ?, ?, ?>> ruleSets) {
        Seq<RuleSet<?, ?, ?, ?>> known = Vector.ofAll(ruleSets);
        return known.find(each -> each.id().equals(ruleSet)).getOrElseThrow(() -> wrongGame(known.map(RuleSet::id)));
    }

    <C, S, A, E> Game<C, S, A, E> game(RuleSet<C, S, A, E> rules) {
        if (!rules.id().equals(ruleSet)) {
            throw wrongGame(Vector.of(rules.id()));
        }
        if (revision > rules.revision()) {
            throw new JsonException(
                    "newer-revision",
                    "revision",
                    "is " + revision + ", a newer revision of " + rules.id() + " than " + rules.revision()
                            + ", which this release has. Upgrade to load the file.");
        }
        C whole = configOf(rules);
        return JsonException.at("config", () -> rules.game(whole));
    }

    /** The state of a save, with its invariants checked. A replay has none. */
    <S> Option<S> state(Game<?, S, ?, ?> game) {
        return snapshot.map(node -> Snapshots.of(game).read(node, Keys.of(snapshotKeys.get())));
    }

    private <C> C configOf(RuleSet<C, ?, ?, ?> rules) {
        return JsonException.at("config", () -> Configs.over(rules.defaultConfig(), config, true));
    }

    private JsonException wrongGame(Seq<String> ids) {
        return new JsonException(
                "wrong-game",
                "ruleSet",
                "this is a " + Text.nameOf(kind) + " of another game: " + Text.quote(ruleSet) + ", not "
                        + ids.map(Text::quote).mkString(" or "));
    }

    /** A sentence to add to a mismatch, if a change of the rules may explain it. */
    String revisionNote(RuleSet<?, ?, ?, ?> rules) {
        return revision == rules.revision()
                ? ""
                : " It was played under revision " + revision + " of the rules, and this is revision "
                        + rules.revision() + ".";
    }

    /** Writes a text over a file. A file that holds anything but a loadable document like this one is kept. */
    static Seq<JsonProblem> store(Kind kind, RuleSet<?, ?, ?, ?> rules, String text, Path file) {
        Predicate<Path> loads = old -> Source.of(old)
                .read(root -> {
                    Document document = read(Format.CURRENT, root);
                    Game<?, ?, ?, ?> game = document.game(rules);
                    document.state(game);
                    document.history.forEach(past -> new Playback<>(game, past));
                    return document.kind == kind;
                })
                .getOrElse(false);
        return Disk.replace(file, text, loads).toVector();
    }
}
