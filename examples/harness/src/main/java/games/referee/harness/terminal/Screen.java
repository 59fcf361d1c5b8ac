package games.referee.harness.terminal;

import games.referee.harness.Failure;
import games.referee.harness.Io;
import games.referee.harness.play.Ending;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiFunction;
import java.util.function.IntPredicate;
import org.jline.terminal.Attributes;
import org.jline.terminal.Attributes.LocalFlag;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.Terminal.Signal;
import org.jline.utils.AttributedString;

/** The whole window, with keys read one at a time. It gives the shell its own screen back however play ends. */
public final class Screen {
    /** The alternate screen, with no cursor and no wrapping. */
    private static final String ENTER = "\033[?1049h\033[?25l\033[?7l";

    private static final String LEAVE = "\033[0m\033[?7h\033[?25h\033[?1049l";
    private static final Size USUAL_SIZE = Size.of(80, 24);
    private static final int RESIZE_MILLIS = 100;

    private final Terminal terminal;
    private final Io io;
    private Seq<String> shown = Vector.empty();
    private boolean isOpen = true;

    /** Takes the window over, until the ending. */
    public Screen(Terminal terminal, Io io, Ending ending) {
        this.terminal = terminal;
        this.io = io;
        ending.add(this::close);
        terminal.enterRawMode();
        // Ctrl-C and Ctrl-Z arrive as keys, so that neither can leave the shell with a raw terminal.
        Attributes raw = terminal.getAttributes();
        raw.setLocalFlag(LocalFlag.ISIG, false);
        terminal.setAttributes(raw);
        io.write(ENTER);
    }

    /**
     * Draws after each key and each resize, until Ctrl-C, Ctrl-D or a key's own word.
     *
     * @param picture the rows for a width and a height
     * @param press acts on a key, and says whether to go on
     */
    void show(BiFunction<Integer, Integer, Seq<AttributedString>> picture, IntPredicate press) {
        AtomicBoolean isSpoiled = new AtomicBoolean(true);
        terminal.handle(Signal.WINCH, signal -> isSpoiled.set(true));
        Keys keys = new Keys(terminal.reader());
        int key = Keys.NONE;
        do {
            boolean whole = isSpoiled.getAndSet(false) || key == Keys.CTRL_L;
            if (whole || key != Keys.NONE) {
                Size size = size();
                draw(picture.apply(size.getColumns(), size.getRows()), size.getColumns(), whole);
            }
            key = keys.next(RESIZE_MILLIS);
        } while (key == Keys.NONE || (!leaves(key) && press.test(key)));
    }

    private static boolean leaves(int key) {
        return key == Keys.END_OF_INPUT || key == Keys.CTRL_C || key == Keys.CTRL_D;
    }

    private Size size() {
        Size size = terminal.getSize();
        return size.getColumns() > 0 && size.getRows() > 0 ? size : USUAL_SIZE;
    }

    /** Draws the rows that differ from the last frame, cut to the window. */
    private synchronized void draw(Seq<AttributedString> rows, int width, boolean whole) {
        Seq<String> frame = rows.map(row -> row.columnSubSequence(0, width))
                .map(row -> io.hasColour() ? row.toAnsi() : row.toString());
        StringBuilder changes = new StringBuilder();
        for (int y = 0; y < frame.size(); y++) {
            if (whole || y >= shown.size() || !shown.get(y).equals(frame.get(y))) {
                changes.append("\033[").append(y + 1).append(";1H\033[2K").append(frame.get(y));
            }
        }
        shown = frame;
        if (isOpen) {
            io.write(changes.toString());
        }
    }

    private synchronized void close() {
        isOpen = false;
        try {
            io.write(LEAVE);
        } catch (Failure windowIsGone) {
            // There is nothing to put back.
        }
    }
}
