package games.referee.harness.play;

import games.referee.core.Command;
import games.referee.core.Game;
import games.referee.core.Match;
import games.referee.core.Seats;
import games.referee.core.Status;
import games.referee.core.Text;
import games.referee.harness.Io;
import games.referee.harness.Style;
import games.referee.harness.WordWrap;
import games.referee.json.Json;
import games.referee.table.Update;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.IntSupplier;

/** Play in words: what happened, and the board after each change. */
final class TextPrinter<S, A, E> implements Printer<E> {
    private static final int MOST_MOVES_LISTED = 12;

    private final Session<S, A, E> session;
    private final Io io;
    private final IntSupplier width;
    private boolean hasSeveralSides;

    /** Lines stay whole, as a pipe's reader expects. */
    TextPrinter(Session<S, A, E> session, Io io) {
        this(session, io, () -> 0);
    }

    /** Answers are wrapped to the width that a window has when they are given. */
    TextPrinter(Session<S, A, E> session, Io io, IntSupplier width) {
        this.session = session;
        this.io = io;
        this.width = width;
    }

    @Override
    public void start(Answer<E> opening, Option<Long> seed) {
        io.out(heading(session, seed, io));
        session.seat().forEach(seat -> io.out("You are player " + (seat + 1) + ", at seat " + seat + "."));
        answer(opening);
    }

    @Override
    public void answer(Answer<E> answer) {
        if (answer.rejection().isDefined()) {
            boolean isUnknown = answer.rejection().get().code().equals(Command.UNKNOWN);
            io.out(Style.RED.on(io, wrapped(answer.text()))
                    + (isUnknown ? Style.FAINT.on(io, " Type help for the commands.") : ""));
        } else if (!answer.text().isEmpty()) {
            io.out(wrapped(answer.text()));
        }
        if (answer.changedTheGame()) {
            showPosition(answer.text().isEmpty());
        }
    }

    @Override
    public void step(String command, Answer<E> answer) {
        hasSeveralSides |= session.match().status().side() > 0;
        StepLog.print(io, session.match().step(), command, answer.text());
    }

    @Override
    public void finish() {
        showPosition(false);
    }

    private String wrapped(String text) {
        int columns = width.getAsInt();
        return List.ofAll(printable(text).lines())
                .flatMap(line -> WordWrap.rows(line, columns))
                .mkString("\n");
    }

    private void showPosition(boolean nothingWasTold) {
        Match<S, A, E> match = session.match();
        Status status = match.status();
        Seats<S, A> seats = session.game().seats();
        hasSeveralSides |=
                status.side() > 0 || (session.seat().isDefined() && seats.count() > 1 && !seats.isCooperative());
        for (String board : board(match, nothingWasTold)) {
            // A board of many lines needs air, or the narration is lost above it.
            String gap = board.contains("\n") ? "\n" : "";
            io.out(gap + Style.CYAN.on(io, printable(board)) + gap);
        }
        if (status.isOver()) {
            Style style = status.kind() == Status.Kind.WON ? Style.GREEN : Style.RED;
            io.out(style.on(
                    io, "Game over: " + outcome(status, hasSeveralSides) + " after " + steps(match.step()) + "."));
        }
        session.seating()
                .map(seating -> forSeat(seating.now()))
                .filter(text -> !text.isEmpty())
                .forEach(text -> io.out(wrapped(text)));
    }

    /** With no board, the view is all that tells a seat of its own cards, or anyone of a game that has no events yet. */
    private Option<String> board(Match<S, A, E> match, boolean nothingWasTold) {
        Game<?, S, A, E> game = session.game();
        S state = match.state();
        int seat = session.seat().getOrElse(match.status().side());
        Option<String> drawn = session.seat().isDefined() ? game.board(state, seat) : game.board(state);
        return drawn.orElse(() -> Option.when(
                nothingWasTold || session.seat().isDefined(),
                () -> Json.write(game.perspective().view(state, seat))));
    }

    private String forSeat(Update<E> now) {
        if (now.status().isOver()) {
            Seq<String> scores =
                    now.scores().zipWithIndex((score, seat) -> Seating.player(seat) + " scores " + score + ".");
            return session.game().seats().hasScores() ? scores.mkString(" ") : "";
        }
        if (now.pending().isDefined()) {
            return "Your move, " + now.pending().get() + ", waits for the others.";
        }
        if (now.legal().isEmpty()) {
            return session.seating().exists(Seating::botsHaveStopped)
                    ? "The bots have stopped at their limit. Type go-on."
                    : "";
        }
        return now.legal().size() <= MOST_MOVES_LISTED ? now.legal().mkString("Your moves: ", ", ", ".") : "";
    }

    static String heading(Session<?, ?, ?> session, Option<Long> seed, Io io) {
        String origin = seed.map(value -> "seed " + value)
                .getOrElse("step " + session.match().step());
        return Style.BOLD.on(io, session.game().ruleSet().id() + ", " + origin);
    }

    /** Sides count from 1 in words. In a game of one side, nobody needs to be told who won. */
    static String outcome(Status status, boolean hasSeveralSides) {
        boolean namesWinner = status.kind() == Status.Kind.WON && (hasSeveralSides || status.side() > 0);
        return Text.nameOf(status.kind()) + (namesWinner ? " by player " + (status.side() + 1) : "");
    }

    static String steps(long count) {
        return count + (count == 1 ? " step" : " steps");
    }

    /** A rule set's text may hold names from a file, which must not steer the terminal. */
    static String printable(String text) {
        return List.ofAll(text.lines()).map(Text::printable).mkString("\n");
    }
}
