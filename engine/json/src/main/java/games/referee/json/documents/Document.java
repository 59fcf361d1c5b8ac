package games.referee.json.documents;

import games.referee.core.Game;
import games.referee.core.Match;
import games.referee.core.Require;
import games.referee.core.Rng;
import games.referee.core.RuleSet;
import games.referee.core.Text;
import games.referee.json.files.Disk;
import games.referee.json.files.Source;
import games.referee.json.shapes.Shapes;
import games.referee.json.tree.Fault;
import games.referee.json.tree.Node;
import games.referee.json.tree.Printer;
import games.referee.json.tree.Problem;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** A save or a replay as it is stored. Its parts stay JSON until they are needed, and the rule set is known. */
public record Document(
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

    public enum Kind {
        SAVE,
        REPLAY
    }

    public Document {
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
            throw Fault.missing(key);
        }
        Require.that(kind == Kind.SAVE || value.isEmpty(), key, "does not belong in a replay");
    }

    /**
     * The text, which is checked to be within the limits and to give this game's config and state back.
     *
     * @param marks the most fingerprints that its history may have; none for no history
     */
    public static <S, A, E> String write(
            Kind kind, Game<?, S, A, E> game, Match<S, A, E> match, Option<Integer> marks) {
        // No variable holds what is printed, so that it is not in memory beside what is read back.
        String text = Printer.STORED.print(Shapes.write(of(kind, game, match, marks))) + "\n";
        Document back = read(Source.of(text.getBytes(StandardCharsets.UTF_8)));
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
                Option.some(KeyPaths.in(config).paths()),
                snapshot,
                snapshot.map(node -> KeyPaths.in(node).paths()),
                Option.when(isSave, match.rng()),
                Option.when(isSave, match.step()),
                match.historyLimit(),
                history);
    }

    public static Document read(Source source) {
        Node.Obj document = Format.read(source.text().get());
        // An option must not be null, but a bad history may cost a save only its undo.
        boolean isNull = document.entries().get("history") instanceof Node.Null;
        return (Document) Shapes.of(Document.class).read(isNull ? document.with("history", Node.Obj.EMPTY) : document);
    }

    public History readHistory() {
        Node stored = history.getOrElseThrow(() -> kind == Kind.SAVE
                ? new Fault("no-history", "", "this save has no history to replay")
                : Fault.missing("history"));
        return Fault.at("history", () -> (History) Shapes.of(History.class).read(stored));
    }

    /** The one among the rule sets that wrote this. */
    public RuleSet<?, ?, ?, ?> choose(Iterable<? extends RuleSet<?, ?, ?, ?>> ruleSets) {
        Seq<RuleSet<?, ?, ?, ?>> known = Vector.ofAll(ruleSets);
        return known.find(each -> each.id().equals(ruleSet)).getOrElseThrow(() -> wrongGame(known.map(RuleSet::id)));
    }

    public <C, S, A, E> Game<C, S, A, E> game(RuleSet<C, S, A, E> rules) {
        if (!rules.id().equals(ruleSet)) {
            throw wrongGame(Vector.of(rules.id()));
        }
        if (revision > rules.revision()) {
            throw new Fault(
                    "newer-revision",
                    "revision",
                    "is " + revision + ", a newer revision of " + rules.id() + " than " + rules.revision()
                            + ", which this release has. Upgrade to load the file.");
        }
        C whole = StoredConfig.read(rules, config, configKeys);
        return Fault.at("config", () -> rules.game(whole));
    }

    /** The state of a save, with its invariants checked. A replay has none. */
    public <S> Option<S> state(Game<?, S, ?, ?> game) {
        return snapshot.map(node -> Snapshots.of(game).read(node, KeyPaths.of(snapshotKeys.get())));
    }

    private Fault wrongGame(Seq<String> ids) {
        return new Fault(
                "wrong-game",
                "ruleSet",
                "this is a " + Text.nameOf(kind) + " of another game: " + Text.quote(ruleSet)
                        + (ids.isEmpty() ? "" : ids.map(Text::quote).mkString(", not ", " or ", ""))
                        + ". It needs the rule set or mod of that name.");
    }

    /** A sentence to add to a mismatch, if a change of the rules may explain it. */
    public String revisionNote(RuleSet<?, ?, ?, ?> rules) {
        return revision == rules.revision()
                ? ""
                : " It was played under revision " + revision + " of the rules, and this is revision "
                        + rules.revision() + ".";
    }

    /** Writes a text over a file. A file that holds anything but a loadable document like this one is kept. */
    public static Option<Problem> store(Kind kind, RuleSet<?, ?, ?, ?> rules, String text, Path file) {
        return Disk.replace(
                file,
                text,
                old -> Fault.caught(() -> read(Source.of(old)).isSound(kind, rules))
                        .getOrElse(false));
    }

    private boolean isSound(Kind expected, RuleSet<?, ?, ?, ?> rules) {
        Game<?, ?, ?, ?> game = game(rules);
        state(game);
        history.forEach(past -> new Playback<>(game, readHistory()));
        return kind == expected;
    }

    public <S, A, E> Match<S, A, E> withHistoryLimit(Match<S, A, E> match) {
        return historyLimit.map(match::keepingLast).getOrElse(match);
    }
}
