package games.referee.harness.play;

import games.referee.core.Command;
import games.referee.core.Game;
import games.referee.core.Match;
import games.referee.core.Rejection;
import games.referee.core.Reply.Kind;
import games.referee.core.Seats;
import games.referee.core.Usage;
import games.referee.table.Submission;
import games.referee.table.Table;
import games.referee.table.Update;
import io.vavr.collection.HashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.function.IntPredicate;

/** Play from one seat of a {@link Table} at a time, so that the screen gets only what that seat may know. */
final class Seating<S, A, E> {
    private static final long NOTHING_SEEN = -1;

    private final Table.Builder<S, A, E> terms;
    private final boolean facesBots;
    private Table<S, A, E> table;
    private int seat;
    private Map<Integer, Long> seenUpTo = HashMap.empty();
    private IntPredicate allowsUndo = other -> false;
    private long submissions;

    /** Sits at the given seat, with bots at the others; or with none, at each seat in turn. */
    Seating(Table.Builder<S, A, E> terms, Match<S, A, E> match, Option<Integer> onlySeat) {
        this.terms = terms;
        this.table = terms.resume(match);
        this.facesBots = onlySeat.isDefined();
        this.seat = onlySeat.getOrElse(0);
    }

    /** Whether one seat could learn something from another's screen: its view, or its part in moves made at once. */
    static boolean hasSecrets(Game<?, ?, ?, ?> game) {
        Seats<?, ?> seats = game.seats();
        return !seats.seeAlike() || (!seats.takeTurns() && !seats.isCooperative() && seats.count() > 1);
    }

    /** Seats count from 0 in flags and JSON, and players from 1 in words. */
    static String player(int seat) {
        return "Player " + (seat + 1);
    }

    int seat() {
        return seat;
    }

    Match<S, A, E> match() {
        return table.match();
    }

    /** How things stand for the seat, without events. */
    Update<E> now() {
        return table.update(seat, table.step());
    }

    /** Whether play waits for {@link Table#GO_ON}. */
    boolean botsHaveStopped() {
        return facesBots && !match().status().isOver() && !now().awaited().contains(seat);
    }

    /** Sets how another person is asked for consent to an undo. */
    void askingForUndo(IntPredicate allowsUndo) {
        this.allowsUndo = allowsUndo;
    }

    /** Who should have the screen: this seat if it can move, or else one that can, or has yet to see the end. */
    int nextSeat() {
        Seq<Integer> awaited = now().awaited();
        Seq<Integer> due =
                awaited.orElse(() -> seats().filter(each -> seenUpTo.getOrElse(each, NOTHING_SEEN) < table.step()));
        return due.isEmpty() || due.contains(seat) ? seat : due.head();
    }

    void moveTo(int other) {
        seat = other;
    }

    /** Tells the seat what has happened since it was last told. */
    Answer<E> news(Kind kind) {
        Update<E> update = table.update(seat, seenUpTo.getOrElse(seat, NOTHING_SEEN));
        seenUpTo = seenUpTo.put(seat, update.step());
        Seq<String> sentences = update.steps()
                .flatMap(step -> step.isUndo()
                        ? List.of("Moves were taken back.")
                        : table.game().ruleSet().narrator().narrateAll(step.events()));
        return new Answer<>(kind, sentences.mkString("\n"), update.events(), Option.none());
    }

    /** Answers a line; none for one that the console can answer with no look at the game, such as {@code help}. */
    Option<Answer<E>> respond(String line, Seq<Usage> usages) {
        return Command.parse(line, usages).toOption().flatMap(command -> {
            String word = command.arguments().isEmpty() ? command.verb() : "";
            if (word.equals("restart") && match().status().isOver()) {
                return Option.some(restart());
            }
            return switch (word) {
                case "help", "exit" -> Option.none();
                case Table.UNDO -> Option.some(undo());
                case Table.GO_ON -> Option.some(answer(Kind.PLAYED, submit(table, seat, word)));
                case "redo" -> Option.some(refusing("nothing-to-redo", "A seat has no redo: make the move again."));
                default ->
                    isQuery(word) ? query() : play(Command.parse(line).contains(command) ? line : joined(command));
            };
        });
    }

    private static String joined(Command command) {
        return command.arguments().map(Command::word).prepend(command.verb()).mkString(" ");
    }

    private boolean isQuery(String word) {
        return table.game().ruleSet().queries().exists(query -> query.verb().equals(word));
    }

    /** A query is answered for the side to move. */
    private Option<Answer<E>> query() {
        Seats<S, A> seats = table.game().seats();
        boolean mayAsk =
                seats.seeAlike() || (seats.takeTurns() && now().awaited().contains(seat));
        return Option.when(!mayAsk, () -> refusing("not-your-turn", "The answer to that could be another's secret."));
    }

    /** A line that stands for many moves is played whole or not at all, unless the game ends on the way. */
    private Option<Answer<E>> play(String line) {
        var notation = table.game().ruleSet().notation();
        return notation.parseAll(line).toOption().map(moves -> {
            Either<Rejection, Table<S, A, E>> next = Either.right(table);
            for (A move : moves) {
                next = next.flatMap(sofar -> submit(sofar, seat, notation.format(move)));
                if (next.isLeft() || next.get().match().status().isOver()) {
                    break;
                }
            }
            return answer(Kind.PLAYED, next);
        });
    }

    private Answer<E> undo() {
        Either<Rejection, Table<S, A, E>> next = submit(table, seat, Table.UNDO);
        for (int other : seats().remove(seat)) {
            if (next.exists(asked -> asked.step() == table.step())) {
                next = allowsUndo.test(other)
                        ? submit(next.get(), other, Table.ALLOW_UNDO)
                        : Either.left(Rejection.of("undo-refused", player(other) + " does not allow the undo."));
            }
        }
        return answer(Kind.UNDONE, next);
    }

    private Answer<E> restart() {
        Match<S, A, E> fresh = Match.start(match().rules(), match().rng());
        table = terms.resume(match().historyLimit().map(fresh::keepingLast).getOrElse(fresh));
        seenUpTo = HashMap.empty();
        return news(Kind.STARTED);
    }

    private Either<Rejection, Table<S, A, E>> submit(Table<S, A, E> to, int from, String command) {
        return to.submit(new Submission(from, command, to.step(), Long.toString(submissions++)));
    }

    private Answer<E> answer(Kind kind, Either<Rejection, Table<S, A, E>> next) {
        table = next.getOrElse(table);
        return next.isLeft() ? Answer.refusing(next.getLeft()) : news(kind);
    }

    private Answer<E> refusing(String code, String message) {
        return Answer.refusing(Rejection.of(code, message));
    }

    private Seq<Integer> seats() {
        return List.range(0, table.game().seats().count());
    }
}
