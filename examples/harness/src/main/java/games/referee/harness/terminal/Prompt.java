package games.referee.harness.terminal;

import games.referee.core.Text;
import games.referee.harness.Io;
import games.referee.harness.Style;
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

    /** The prompt for a session. */
    public Prompt(Terminal terminal, Session<?, ?, ?> session, Io io) {
        this.session = session;
        prompt = Style.GREEN.on(io, session.game().ruleSet().id() + ">") + " ";
        reader = LineReaderBuilder.builder()
                .terminal(terminal)
                .parser((line, cursor, context) -> TypedLine.of(line, cursor))
                .completer((unused, line, candidates) -> candidates.addAll(candidates(line)))
                .option(LineReader.Option.CASE_INSENSITIVE, true)
                .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                .option(LineReader.Option.INSERT_TAB, false)
                // Each pasted line is a command of its own.
                .option(LineReader.Option.BRACKETED_PASTE, false)
                .build();
        if (!io.hasColour()) {
            reader.setVariable(LineReader.COMPLETION_STYLE_STARTING, "bold");
            reader.setVariable(LineReader.COMPLETION_STYLE_DESCRIPTION, "faint");
        }
    }

    /** The next line; none after Ctrl-D or Ctrl-C, or when the window is gone. */
    public Option<String> next() {
        try {
            return Option.some(reader.readLine(prompt));
        } catch (UserInterruptException | EndOfFileException | IOError e) {
            return Option.none();
        }
    }

    private java.util.List<Candidate> candidates(ParsedLine line) {
        return Completions.after(List.ofAll(line.words()).init(), session)
                .map(word -> new Candidate(word, Text.printable(word), null, null, null, null, true))
                .asJava();
    }
}
