package games.referee.harness.terminal;

import games.referee.core.Text;
import games.referee.harness.Failure;
import games.referee.harness.Io;
import games.referee.harness.Style;
import games.referee.harness.play.Ending;
import games.referee.harness.play.Session;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.io.IOError;
import org.jline.reader.Candidate;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.ParsedLine;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Terminal;

/** A prompt with editing, history and completion. */
public final class Prompt {
    private final Session<?, ?, ?> session;
    private final LineReader reader;
    private final String prompt;
    private final String hint;

    /** The prompt for a session. */
    public Prompt(Terminal terminal, Session<?, ?, ?> session, Io io, Ending ending) {
        this.session = session;
        prompt = Style.GREEN.on(io, session.game().ruleSet().id() + ">") + " ";
        hint = Style.FAINT.on(io, "Type help for the commands. Tab completes, and Ctrl-D leaves.");
        reader = LineReaderBuilder.builder()
                .terminal(terminal)
                .parser((line, cursor, context) -> TypedLine.of(line, cursor))
                .completer((unused, line, candidates) -> candidates.addAll(candidates(line)))
                .option(LineReader.Option.CASE_INSENSITIVE, true)
                .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                .option(LineReader.Option.COMPLETE_MATCHER_TYPO, false)
                .option(LineReader.Option.INSERT_TAB, false)
                // Each pasted line is a command of its own.
                .option(LineReader.Option.BRACKETED_PASTE, false)
                .build();
        if (!io.hasColour()) {
            reader.setVariable(LineReader.COMPLETION_STYLE_STARTING, "bold");
            reader.setVariable(LineReader.COMPLETION_STYLE_DESCRIPTION, "faint");
        }
        ending.add(() -> abandonLine(io));
    }

    /** The next line; none after Ctrl-D or Ctrl-C, or when the window is gone. */
    public Option<String> next() {
        try {
            if (reader.getHistory().isEmpty()) {
                reader.getTerminal().writer().println(hint);
            }
            return Option.some(reader.readLine(prompt));
        } catch (UserInterruptException | EndOfFileException | IOError e) {
            return Option.none();
        }
    }

    /** A signal can come in mid-line, with the keypad still in the editor's mode. */
    private void abandonLine(Io io) {
        try {
            io.write(reader.isReading() ? "\033[?1l\033>\n" : "");
        } catch (Failure windowIsGone) {
            // There is nothing to put back.
        }
    }

    private java.util.List<Candidate> candidates(ParsedLine line) {
        return Completions.after(List.ofAll(line.words()).init(), session)
                .map(word -> new Candidate(word, Text.printable(word), null, null, null, null, true))
                .asJava();
    }
}
