package games.referee.harness.terminal;

import java.io.IOException;
import org.jline.utils.NonBlockingReader;

/** Reads keys: a character as itself, and the rest as the constants here. */
final class Keys {
    static final int END_OF_INPUT = NonBlockingReader.EOF;
    static final int NONE = NonBlockingReader.READ_EXPIRED;
    static final int UP = -10;
    static final int DOWN = -11;
    static final int RIGHT = -12;
    static final int LEFT = -13;
    static final int CTRL_C = 3;
    static final int CTRL_D = 4;
    static final int CTRL_L = 12;
    static final int CTRL_U = 21;
    static final int ESCAPE = 27;
    static final int DELETE = 127;

    /** An arrow begins as Esc does, so Esc is known only by the silence after it. */
    private static final int ESCAPE_MILLIS = 150;

    private final NonBlockingReader in;

    Keys(NonBlockingReader in) {
        this.in = in;
    }

    /** The next key; {@link #NONE} if none comes in time, or if it is one that has no meaning here. */
    int next(int timeoutMillis) {
        try {
            int key = in.read(timeoutMillis);
            return key == ESCAPE ? afterEscape() : key;
        } catch (IOException windowIsGone) {
            return END_OF_INPUT;
        }
    }

    private int afterEscape() throws IOException {
        int next = in.peek(ESCAPE_MILLIS);
        if (next < 0 || next == ESCAPE) {
            return ESCAPE;
        }
        in.read();
        if (next != '[' && next != 'O') {
            return NONE;
        }
        int last = in.read(ESCAPE_MILLIS);
        while ((last >= '0' && last <= '?') || last == '[') {
            last = in.read(ESCAPE_MILLIS);
        }
        return switch (last) {
            case 'A' -> UP;
            case 'B' -> DOWN;
            case 'C' -> RIGHT;
            case 'D' -> LEFT;
            default -> NONE;
        };
    }
}
