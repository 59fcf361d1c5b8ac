package games.referee.harness.lab;

import games.referee.core.Text;
import games.referee.harness.Io;
import games.referee.harness.Style;

/** One line on standard error that is redrawn, and wiped at the end. It shows only on a terminal, and only for slow work. */
final class ProgressBar implements AutoCloseable {
    private static final long QUIET_NANOS = 300_000_000;
    private static final long FRAME_NANOS = 90_000_000;
    private static final String WIPE = "\r\033[K";

    /** With wrapping off, a line too long for the window is cut, and can still be wiped. */
    private static final String WITHOUT_WRAPPING = "\033[?7l%s\033[?7h";

    private final Io io;
    private final String label;
    private final long started = System.nanoTime();
    private long nextFrame = started + QUIET_NANOS;
    private boolean isShown;

    ProgressBar(Io io, String label) {
        this.io = io;
        this.label = label.isEmpty() ? "" : Text.printable(label) + " ";
    }

    void show(double share, String text) {
        long now = System.nanoTime();
        if (io.isTerminal() && now - nextFrame >= 0) {
            nextFrame = now + FRAME_NANOS;
            isShown = true;
            String bar = Style.CYAN.on(io, TextTable.bar(share, 20));
            io.status(WIPE + WITHOUT_WRAPPING.formatted(label + "▕" + bar + "▏ " + text));
        }
    }

    /** As {@link #show}, for work of a known size, with the time left. */
    void showGames(long done, long all) {
        long left = done == 0 ? 0 : (long) ((System.nanoTime() - started) / 1e9 * (all - done) / done);
        String time = left >= 7200 ? left / 3600 + " h" : left >= 120 ? left / 60 + " min" : left + " s";
        show(
                (double) done / all,
                Numbers.count(done) + " of " + Numbers.count(all, "game") + (left == 0 ? "" : ", " + time + " left"));
    }

    @Override
    public void close() {
        if (isShown) {
            io.status(WIPE);
        }
    }
}
