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

/** A save or a replay as it is stored. Its parts stay JSON until they are needed, and the rule set is known. */
record Document(
        int formatVersion,
        Kind kind,
        String ruleSet,
        int revision,
        Node config,
        Option<Seq<String>> configKeys,
        Option<Node> snapshot,
        Option<Seq<String>> snapshotKeys,
        Option<Rng> rng,
        Option<Long> step,
        Option<Integer> historyLimit,
        Option<Node> history) {

    enum Kind {
        SAVE,
        REPLAY
    }

    Document {
        Require.atLeast("revision", revision, 1);
        step.forEach(steps -> Require.range("step", steps, 0, Long.MAX_VALUE));
        historyLimit.forEach(limit -> Require.atLeast("historyLimit", limit, 0));
        requireInSaveOnly(kind, "snapshot", snapshot);
        requireInSaveOnly(kind, "snapshotKeys", snapshotKeys);
        requireInSaveOnly(kind, "rng", rng);
        requireInSaveOnly(kind, "step", step);
    }

    private static void requireInSaveOnly(Kind kind, String key, Option<?> value) {
        if (kind == Kind.SAVE && value.isEmpty()) {
            throw ObjectShape.missing(key);
        }
        Require.that(kind == Kind.SAVE || value.isEmpty(), key, "does not belong in a replay");
    }

    /**
     * The text, which is checked to be within the limits and to give this game's config and state back.
     *
     * @param marks the most fingerprints that its history may have; none for no history
     */
    static <S, A, E> String write(Kind kind, Game<?, S, A, E> game, Match<S, A, E> match, Option<Integer> marks) {
        // No variable holds what is printed, so that it is not in memory beside what is read back.
        String text = Printer.STORED.print(Shapes.write(of(kind, game, match, marks))) + "\n";
        Document back =
                read(Source.of(text.getBytes(StandardCharsets.UTF_8)).parse().asObject());
        StoredConfig.read(game.ruleSet(), back.config, back.configKeys);
        back.state(game);
        marks.flatMap(any -> back.readHistory().start().snapshot()).forEach(Snapshots.of(game)::read);
        return text;
    }

    private static <S, A, E> Document of(
            Kind kind, Game<?, S, A, E> game, Match<S, A, E> match, Option<Integer> marks) {
        Option<Node> history = marks.map(most -> Shapes.write(History.of(game, match, most)));
        Node config = StoredConfig.write(game.config());
        boolean isSave = kind == Kind.SAVE;
        Option<Node> snapshot = Option.when(isSave, () -> Snapshots.of(game).write(match.state()));
        return new Document(
                Format.VERSION,
                kind,
                game.ruleSet().id(),
                game.ruleSet().revision(),
                config,
                Option.some(Keys.in(config).paths()),
                snapshot,
                snapshot.map(node -> Keys.in(node).paths()),
                Option.when(isSave, match.rng()),
                Option.when(isSave, match.step()),
                match.historyLimit(),
                history);
    }

    static Document read(Node.Obj root) {
        Node.Obj document = Format.upgrade(root);
        // An option must not be null, but a bad history may cost a save only its undo.
        boolean isNull = document.entries().get("history") instanceof Node.Null;
        return (Document) Shapes.of(Document.class).read(isNull ? document.with("history", Node.Obj.EMPTY) : document);
    }

    History readHistory() {
        Node stored = history.getOrElseThrow(() -> kind == Kind.SAVE
                ? new JsonException("no-history", "", "this save has no history to replay")
                : ObjectShape.missing("history"));
        return JsonException.at(
                "history", () -> (History) Shapes.of(History.class).read(stored));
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
        C whole = StoredConfig.read(rules, config, configKeys);
        return JsonException.at("config", () -> rules.game(whole));
    }

    /** The state of a save, with its invariants checked. A replay has none. */
    <S> Option<S> state(Game<?, S, ?, ?> game) {
        return snapshot.map(node -> Snapshots.of(game).read(node, Keys.of(snapshotKeys.get())));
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
                    Document document = read(root);
                    Game<?, ?, ?, ?> game = document.game(rules);
                    document.state(game);
                    document.history.forEach(past -> new Playback<>(game, document.readHistory()));
                    return document.kind == kind;
                })
                .getOrElse(false);
        return Disk.replace(file, text, loads).toVector();
    }
}
