package games.referee.harness.play;

import games.referee.harness.Failure;
import games.referee.harness.Io;
import games.referee.harness.terminal.DungeonScreen;
import games.referee.harness.terminal.Prompt;
import games.referee.harness.terminal.Screen;
import games.referee.harness.terminal.Terminals;
import io.vavr.control.Option;
import java.util.function.Supplier;
import org.jline.terminal.Terminal;

/** The ways to drive a session to its end. */
record Drivers<S, A, E>(Session<S, A, E> session, Printer<E> printer, Option<Long> seed, Io io) {
    void bot(BotRun<S, A> run) {
        printer.start(session.open(), seed);
        run.play(session, printer, io);
    }

    void pipe() {
        converse(new Lines(io.in())::next, printer);
    }

    void terminal(Ending ending) {
        Option<Terminal> terminal = Terminals.open(ending);
        Option<DungeonScreen> dungeon = session.seat().isEmpty() ? DungeonScreen.of(session) : Option.none();
        if (terminal.isEmpty()) {
            pipe();
        } else if (dungeon.isEmpty()) {
            converse(new Prompt(terminal.get(), session, io, ending)::next, wrapping(terminal.get()));
        } else {
            // The full screen leaves no trace, so the seed is shown on the shell's own.
            io.out(TextPrinter.heading(session, seed, io));
            dungeon.get().play(new Screen(terminal.get(), io, ending));
        }
    }

    void hotSeat(Ending ending) {
        Terminal terminal = Terminals.open(ending)
                .getOrElseThrow(() -> Failure.problem(
                        "This terminal cannot hide one player's secrets from another. Play one seat with --seat."));
        new HotSeat<>(session, new Prompt(terminal, session, io, ending), wrapping(terminal), io).play(ending);
    }

    private Printer<E> wrapping(Terminal terminal) {
        return new TextPrinter<>(session, io, () -> terminal.getSize().getColumns());
    }

    private void converse(Supplier<Option<String>> lines, Printer<E> replies) {
        replies.start(session.open(), seed);
        for (Option<String> line = lines.get(); line.isDefined(); line = lines.get()) {
            Answer<E> answer = session.respond(line.get());
            replies.answer(answer);
            if (answer.exit()) {
                return;
            }
        }
    }
}
