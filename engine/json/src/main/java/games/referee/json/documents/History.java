package games.referee.json.documents;

import games.referee.core.Game;
import games.referee.core.Match;
import games.referee.core.Notation;
import games.referee.core.Require;
import games.referee.core.Rng;
import games.referee.json.tree.Limits;
import games.referee.json.tree.Node;
import games.referee.json.tree.Printer;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;

/**
 * The stored way from a start to a position, as in a replay or a save.
 *
 * @param digest true if the fingerprints hash the rule set's digest. One that it gains later does not disturb them.
 * @param keys see {@link KeyPaths}
 * @param fingerprints in order of step. The last is at the end of the commands.
 */
public record History(
        Start start,
        Node commands,
        Option<Node> redo,
        Option<Boolean> digest,
        Seq<String> keys,
        Seq<StoredFingerprint> fingerprints) {
    /** The most JSON, in characters, that a history's fingerprints hash together. A huge state gets fewer of them. */
    private static final int MOST_HASHED = 50_000_000;

    /** With no snapshot, the game is set up from the RNG. */
    public record Start(long step, Rng rng, Option<Node> snapshot) {
        public Start {
            Require.range("step", step, 0, Long.MAX_VALUE);
            Require.that(step == 0 || snapshot.isDefined(), "snapshot", "is needed to start after step 0");
        }
    }

    /**
     * Records a match. Its commands are played just as a reader will play them, which both proves them and gives the
     * fingerprints: one at the start, and at most {@code marks} more, evenly spaced.
     */
    static <S, A, E> History of(Game<?, S, A, E> game, Match<S, A, E> match, int marks) {
        long steps = match.step() - match.earliestStep();
        Limits.requireSteps(steps + match.undone().size());
        Snapshots<S> snapshots = Snapshots.of(game);
        Notation<A> notation = game.ruleSet().notation();
        History unmarked = new History(
                startOf(match, snapshots),
                CommandRuns.write(notation, match.history()),
                Option.when(match.canRedo(), () -> CommandRuns.write(notation, match.undone())),
                game.digest(match.state()).map(unused -> true),
                Vector.empty(),
                Vector.empty());

        String last = Printer.CANONICAL.print(Snapshots.hashed(game, match.state()));
        int affordable = Math.max(1, Math.min(marks, MOST_HASHED / last.length()));
        long spacing = Math.max(1, (steps + affordable - 1) / affordable);
        KeyPaths keys = new KeyPaths();
        List<StoredFingerprint> fingerprints = new ArrayList<>();
        Match<S, A, E> end = new Playback<>(game, unmarked).scan(at -> {
            if ((at.step() - match.earliestStep()) % spacing == 0 || at.step() == match.step()) {
                Node hashed = Snapshots.hashed(game, at.state());
                keys.add(hashed);
                fingerprints.add(StoredFingerprint.of(at.step(), hashed, at.rng()));
            }
        });
        if (!end.rng().equals(match.rng())
                || !Printer.CANONICAL.print(Snapshots.hashed(game, end.state())).equals(last)) {
            throw Playback.mismatch(
                    "history",
                    end.step(),
                    "the end",
                    "the commands lead elsewhere. Was the match played with this game's config?");
        }

        return new History(
                unmarked.start,
                unmarked.commands,
                unmarked.redo,
                unmarked.digest,
                keys.paths(),
                Vector.ofAll(fingerprints));
    }

    private static <S> Start startOf(Match<S, ?, ?> match, Snapshots<S> snapshots) {
        if (match.earliestStep() == 0 && match.firstRng().isDefined()) {
            return new Start(0, match.firstRng().get(), Option.none());
        }
        Match<S, ?, ?> first = match.seek(match.earliestStep()).get();
        return new Start(
                first.step(),
                first.rng(),
                Option.some(snapshots.write(first.state()).withoutEmptyOptions()));
    }
}
