package games.referee.harness.play;

import games.referee.core.Reply;
import games.referee.harness.Io;
import games.referee.harness.terminal.Prompt;
import io.vavr.control.Option;
import java.util.Locale;

/** People with secrets at one terminal. The screen is wiped between them, and each has a line history of their own. */
final class HotSeat<S, A, E> {
    /** The screen, and then the scrollback, into which some terminals push the screen. */
    private static final String WIPE = "\033[H\033[2J\033[3J";

    private final Session<S, A, E> session;
    private final Seating<S, A, E> seating;
    private final Prompt prompt;
    private final Printer<E> printer;
    private final Io io;

    HotSeat(Session<S, A, E> session, Prompt prompt, Printer<E> printer, Io io) {
        this.session = session;
        this.seating = session.seating().get();
        this.prompt = prompt;
        this.printer = printer;
        this.io = io;
    }

    void play(Ending ending) {
        seating.askingForUndo(this::allowsUndo);
        ending.add(() -> {
            if (!session.match().status().isOver()) {
                io.write(WIPE);
            }
        });
        io.out(TextPrinter.heading(session, Option.none(), io));
        boolean goesOn = admit(seating.nextSeat());
        while (goesOn) {
            int next = seating.nextSeat();
            goesOn = next == seating.seat() ? obeyLine() : handOver(next);
        }
    }

    private boolean obeyLine() {
        return prompt.next().map(session::respond).peek(printer::answer).exists(answer -> !answer.exit());
    }

    private boolean handOver(int next) {
        if (prompt.ask("Press Enter to hide this, and pass to " + lower(next) + ".")
                .isEmpty()) {
            return false;
        }
        wipe();
        return admit(next);
    }

    private boolean admit(int seat) {
        if (prompt.ask(Seating.player(seat) + ", press Enter when only you can see the screen.")
                .isEmpty()) {
            return false;
        }
        seating.moveTo(seat);
        printer.answer(seating.news(Reply.Kind.PLAYED));
        return true;
    }

    /** The question is put on a wiped screen, and the asker has it back only after another hand-over. */
    private boolean allowsUndo(int other) {
        wipe();
        io.out(Seating.player(seating.seat())
                + " asks to go back to before their last move. Everyone keeps what they have seen since.");
        boolean allows = prompt.ask(Seating.player(other) + ", do you allow it? [y/N]")
                .exists(answer -> answer.strip().matches("(?i)y|yes"));
        prompt.ask("Pass back to " + lower(seating.seat()) + ", and press Enter.");
        return allows;
    }

    private void wipe() {
        io.write(WIPE);
        for (int saver : session.savers()) {
            io.out(Seating.player(saver) + " has saved the game. " + Session.SAVE_TELLS_ALL);
        }
    }

    private static String lower(int seat) {
        return Seating.player(seat).toLowerCase(Locale.ROOT);
    }
}
