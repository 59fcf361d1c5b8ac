package games.referee.json;

import games.referee.core.Game;
import games.referee.core.Match;
import games.referee.core.Notation;
import games.referee.core.Require;
import games.referee.core.Rng;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/**
 * The stored way from a start to a position, as in a replay or a save.
 *
 * @param keys see {@link Keys}
 * @param fingerprints in order of step. The last is at the end of the commands.
 */
record History(Start start, Node commands, Option<Node> redo, Seq<String> keys, Seq<Mark> fingerprints) {
    /** With no snapshot, the game is set up from the RNG. */
    record Start(long step, Rng rng, Option<Node> snapshot) {
        Start {
            Require.range("step", step, 0, Long.MAX_VALUE / 2);
            Require.that(step == 0 || snapshot.isDefined(), "snapshot", "is needed to start after step 0");
        }
    }

    /** Plays the match's history again, to take fingerprints at {@code marks} steps or fewer, and at the start. */
    static <S, A, E> History of(Game<?, S, A, E> game, Match<S, A, E> match, int marks) {
        long steps = match.step() - match.earliestStep();
        Limits.requireSteps(steps + match.undone().size());
        Snapshots<S> snapshots = Snapshots.of(game);
        Seq<A> actions = match.history();
        Match<S, A, E> first = match.seek(match.earliestStep()).get();
        Start start = first.step() == 0 && match.firstRng().isDefined()
                ? new Start(0, match.firstRng().get(), Option.none())
                : new Start(first.step(), first.rng(), Option.some(snapshots.write(first.state())));

        long spacing = Math.max(1, (steps + marks - 1) / marks);
        Iterator<A> ahead = actions.iterator();
        Keys keys = new Keys();
        List<Mark> fingerprints = new ArrayList<>();
        Match<S, A, E> at = first.keepingNoHistory();
        while (true) {
            Node snapshot = snapshots.write(at.state());
            keys.add(snapshot);
            fingerprints.add(Mark.of(at.step(), snapshot, at.rng()));
            if (at.step() == match.step()) {
                break;
            }
            for (long next = Math.min(match.step(), at.step() + spacing); at.step() < next; ) {
                at = at.play(ahead.next())
                        .getOrElseThrow(rejection -> new JsonException(
                                "replay-mismatch", "history", "the rules now refuse it: " + rejection.message()));
            }
        }
        Notation<A> notation = game.ruleSet().notation();
        return new History(
                start,
                Commands.write(notation, actions),
                Option.when(match.canRedo(), () -> Commands.write(notation, match.undone())),
                keys.paths(),
                Vector.ofAll(fingerprints));
    }
}
