package games.referee.harness.lab;

import games.referee.core.Text;
import games.referee.harness.Io;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;

/** How the commands set up a progress bar: on standard error, only on a terminal, and wiped at the end. */
final class Progress {
    private static final int COLUMNS = 79;

    /** Wipes the line, and draws with wrapping off, so that a line too long for the window can be wiped too. */
    private static final String REDRAW = "\r\033[K\033[?7l%s\033[?7h";

    private Progress() {}

    static ProgressBarBuilder bar(Io io, String label, long size) {
        return new ProgressBarBuilder()
                .setTaskName(Text.printable(label))
                .setInitialMax(size)
                .setStyle(ProgressBarStyle.UNICODE_BLOCK)
                .setUpdateIntervalMillis(100)
                .clearDisplayOnFinish()
                .setConsumer(new DelegatingProgressBarConsumer(
                        line -> io.status(io.isTerminal() ? REDRAW.formatted(line) : ""), COLUMNS));
    }
}
