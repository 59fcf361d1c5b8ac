package games.referee.harness.terminal;

import games.referee.harness.Failure;
import games.referee.harness.Io;
import games.referee.harness.play.Ending;
import java.util.ArrayList;
import java.util.List;
import org.jline.terminal.Attributes;
import org.jline.terminal.Attributes.LocalFlag;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.utils.AttributedString;

/** The whole window, with keys read one at a time. It gives the shell its own screen back however play ends. */
final class Screen {
    /** The alternate screen, with no cursor and no wrapping. */
    private static final String ENTER = "\033[?1049h\033[?25l\033[?7l";

    private static final String LEAVE = "\033[0m\033[?7h\033[?25h\033[?1049l";
    private static final Size USUAL_SIZE = Size.of(80, 24);

    private final Terminal terminal;
    private final Io io;
    private List<String> shown = List.of();
    private boolean isOpen = true;

    Screen(Terminal terminal, Io io, Ending ending) {
        this.terminal = terminal;
        this.io = io;
        Attributes before = terminal.getAttributes();
        ending.add(() -> close(before));
        terminal.enterRawMode();
        // Ctrl-C and Ctrl-Z arrive as keys, so that neither can leave the shell with a raw terminal.
        Attributes raw = terminal.getAttributes();
        raw.setLocalFlag(LocalFlag.ISIG, false);
        terminal.setAttributes(raw);
        io.write(ENTER);
    }

    Size size() {
        Size size = terminal.getSize();
        return size.getColumns() > 0 && size.getRows() > 0 ? size : USUAL_SIZE;
    }

    /** Makes the next frame be drawn whole, as after a resize. */
    synchronized void forget() {
        shown = List.of();
    }

    /** Draws the rows that differ from the last frame, cut to the window. */
    synchronized void draw(List<AttributedString> rows, Size size) {
        List<String> frame = new ArrayList<>();
        StringBuilder changes = new StringBuilder();
        for (int y = 0; y < size.getRows(); y++) {
            AttributedString row = y < rows.size() ? rows.get(y) : AttributedString.EMPTY;
            AttributedString cut = row.columnSubSequence(0, size.getColumns());
            frame.add(io.hasColour() ? cut.toAnsi() : cut.toString());
            if (y >= shown.size() || !shown.get(y).equals(frame.get(y))) {
                changes.append("\033[").append(y + 1).append(";1H\033[2K").append(frame.get(y));
            }
        }
        shown = frame;
        if (isOpen) {
            io.write(changes.toString());
        }
    }

    private synchronized void close(Attributes before) {
        isOpen = false;
        try {
            io.write(LEAVE);
        } catch (Failure windowIsGone) {
            return;
        }
        terminal.setAttributes(before);
    }
}
