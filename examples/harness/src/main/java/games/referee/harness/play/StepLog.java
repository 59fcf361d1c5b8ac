package games.referee.harness.play;

import games.referee.core.Text;
import games.referee.harness.Io;
import games.referee.harness.Style;
import java.util.Locale;

/** A run of steps as a table. Steps with nothing to tell are left out, or a game in ticks would be unreadable. */
final class StepLog {
    private static final String MARGIN = "%6s  %-26s  ";

    private StepLog() {}

    static void print(Io io, long step, String command, String narration) {
        if (narration.isEmpty()) {
            return;
        }
        String margin = Style.FAINT.on(io, String.format(Locale.ROOT, MARGIN, step, Text.printable(command)));
        for (String sentence : narration.lines().toList()) {
            io.out(margin + Text.printable(sentence));
            margin = String.format(Locale.ROOT, MARGIN, "", "");
        }
    }
}
