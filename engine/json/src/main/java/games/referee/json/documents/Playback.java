package games.referee.json.documents;

import games.referee.core.Game;
import games.referee.core.Match;
import games.referee.core.ModException;
import games.referee.core.Rejection;
import games.referee.core.Text;
import games.referee.json.tree.Fault;
import games.referee.json.tree.JsonPath;
import games.referee.json.tree.Limits;
import games.referee.json.tree.Node;
import games.referee.json.tree.Problem;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Plays a stored history, and says where it parts from what was recorded. */
public final class Playback<S, A, E> {
    private final Game<?, S, A, E> game;
    private final Snapshots<S> snapshots;
    private final History history;
    private final List<CommandRuns.Run> commands;
    private final List<CommandRuns.Run> redo;
    private final KeyPaths keys;
    private final Map<Long, StoredFingerprint> marks = new HashMap<>();

    /** Checks the form and the length of the history, and plays nothing. */
    public Playback(Game<?, S, A, E> game, History history) {
        this.game = game;
        this.history = history;
        snapshots = Snapshots.of(game);
        commands = Fault.at("history.commands", () -> CommandRuns.read(history.commands()));
        redo = Fault.at(
                "history.redo", () -> history.redo().map(CommandRuns::read).getOrElse(List.of()));
        Limits.requireSteps(CommandRuns.count(commands) + CommandRuns.count(redo));
        keys = KeyPaths.of(history.keys());
        history.fingerprints().forEach(mark -> marks.put(mark.step(), mark));
    }

    public long steps() {
        return CommandRuns.count(commands);
    }

    public Match<S, A, E> start() {
        History.Start start = history.start();
        return Fault.at(
                "history.start",
                () -> start.snapshot().isDefined()
                        ? Match.resume(
                                game.rules(), snapshots.read(start.snapshot().get()), start.rng(), start.step())
                        : Match.start(game.rules(), start.rng()));
    }

    /** Plays the commands from the start, without looking at the fingerprints. */
    public Match<S, A, E> play() {
        return play(start(), commands, "history.commands", (index, action, match) -> {});
    }

    /** As {@link #play()}, in constant memory, showing the start and every step. */
    Match<S, A, E> scan(Consumer<Match<S, A, E>> visitor) {
        Match<S, A, E> start = start().keepingNoHistory();
        visitor.accept(start);
        return play(start, commands, "history.commands", (index, action, match) -> visitor.accept(match));
    }

    /** Plays the commands, and checks each fingerprint. The observer sees only the steps before a mismatch. */
    public Match<S, A, E> verify(Match<S, A, E> start, BiConsumer<? super A, ? super Match<S, A, E>> observer) {
        check(start, "history.start", "the start");
        Match<S, A, E> end = play(start, commands, "history.commands", (index, action, match) -> {
            if (marks.containsKey(match.step())) {
                check(
                        match,
                        "history.commands" + JsonPath.index(index),
                        Text.quote(commands.get(index).command()));
            }
            observer.accept(action, match);
        });
        if (!history.fingerprints().lastOption().exists(last -> last.step() == end.step())) {
            throw mismatch(
                    "history.commands",
                    end.step(),
                    "the end",
                    "the last fingerprint is not for this step, so" + " commands have been added or lost");
        }
        return end;
    }

    /** The match with the stored steps to redo. They are played and undone, which also checks them. */
    public Match<S, A, E> withRedo(Match<S, A, E> match) {
        return play(match, redo, "history.redo", (index, action, next) -> {})
                .seek(match.step())
                .get();
    }

    /** What the fingerprints hash, with only the keys that it had when the history was written. */
    private Node hashedAsRecorded(S state) {
        return keys.select(history.digest().contains(true) ? Snapshots.hashed(game, state) : snapshots.write(state));
    }

    private interface Observer<S, A, E> {
        void played(int runIndex, A action, Match<S, A, E> match);
    }

    private Match<S, A, E> play(
            Match<S, A, E> from, List<CommandRuns.Run> runs, String path, Observer<S, A, E> observer) {
        Map<String, Either<Rejection, A>> parsed = new HashMap<>();
        Match<S, A, E> match = from;
        for (int index = 0; index < runs.size(); index++) {
            CommandRuns.Run run = runs.get(index);
            Either<Rejection, A> action =
                    parsed.computeIfAbsent(run.command(), game.ruleSet().notation()::parse);
            for (int i = 0; i < run.times(); i++) {
                Either<Rejection, Match<S, A, E>> next = attempt(match, action);
                if (next.isLeft()) {
                    String why = "it is refused (" + next.getLeft().code() + "). "
                            + next.getLeft().message();
                    throw mismatch(path + JsonPath.index(index), match.step() + 1, Text.quote(run.command()), why);
                }
                match = next.get();
                observer.played(index, action.get(), match);
            }
        }
        return match;
    }

    /** A history that has gone astray can run out of scripted dice. */
    private Either<Rejection, Match<S, A, E>> attempt(Match<S, A, E> match, Either<Rejection, A> action) {
        try {
            return action.flatMap(match::play);
        } catch (ModException e) {
            return Either.left(e.asRejection());
        } catch (RuntimeException e) {
            return Either.left(Rejection.of("error", Objects.toString(e.getMessage(), e.toString())));
        }
    }

    private void check(Match<S, A, E> match, String path, String what) {
        Option.of(marks.get(match.step()))
                .flatMap(mark -> mark.difference(hashedAsRecorded(match.state()), match.rng()))
                .forEach(difference -> {
                    Option<Long> lastGood =
                            history.fingerprints().map(StoredFingerprint::step).findLast(step -> step < match.step());
                    String since = lastGood.filter(step -> step < match.step() - 1)
                            .map(step -> ". It last matched at step " + step)
                            .getOrElse("");
                    throw mismatch(path, match.step(), what, difference + since + ".");
                });
    }

    static Fault mismatch(String path, long step, String what, String why) {
        String reason = "does not match at step " + step + ", " + what + ": " + why;
        return new Fault(new Problem("replay-mismatch", path, reason).atStep(Option.some(step)));
    }
}
