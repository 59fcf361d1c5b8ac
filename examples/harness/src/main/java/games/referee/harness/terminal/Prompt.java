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
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jline.reader.Candidate;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.ParsedLine;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Terminal;

/** A prompt with editing, history and completion. */
public final class Prompt {
    private final Terminal terminal;
    private final Session<?, ?, ?> session;
    private final Io io;

    /** An editor remembers what was typed and cut, so each seat has its own, and there is one for {@link #ask}. */
    private final ConcurrentHashMap<Option<Integer>, LineReader> readers = new ConcurrentHashMap<>();

    private final LineReader asker;

    /** The prompt for a session. */
    public Prompt(Terminal terminal, Session<?, ?, ?> session, Io io, Ending ending) {
        this.terminal = terminal;
        this.session = session;
        this.io = io;
        asker = editor().variable(LineReader.DISABLE_HISTORY, true).build();
        ending.add(this::abandonLine);
    }

    private LineReaderBuilder editor() {
        return LineReaderBuilder.builder()
                .terminal(terminal)
                .parser((line, cursor, context) -> TypedLine.of(line, cursor))
                .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                .option(LineReader.Option.INSERT_TAB, false)
                // Each pasted line is a command of its own.
                .option(LineReader.Option.BRACKETED_PASTE, false);
    }

    private LineReader commandReader() {
        LineReader reader = editor().completer((unused, line, candidates) -> candidates.addAll(candidates(line)))
                .option(LineReader.Option.CASE_INSENSITIVE, true)
                .option(LineReader.Option.COMPLETE_MATCHER_TYPO, false)
                .build();
        if (!io.hasColour()) {
            reader.setVariable(LineReader.COMPLETION_STYLE_STARTING, "bold");
            reader.setVariable(LineReader.COMPLETION_STYLE_DESCRIPTION, "faint");
        }
        return reader;
    }

    /** The next line; none after Ctrl-D or Ctrl-C, or when the window is gone. */
    public Option<String> next() {
        LineReader reader = readers.computeIfAbsent(session.seat(), seat -> commandReader());
        String who = session.seat().map(seat -> " player " + (seat + 1)).getOrElse("");
        return read(() -> {
            if (reader.getHistory().isEmpty()) {
                terminal.writer()
                        .println(Style.FAINT.on(io, "Type help for the commands. Tab completes, and Ctrl-D leaves."));
            }
            return reader.readLine(Style.GREEN.on(io, session.game().ruleSet().id() + who + ">") + " ");
        });
    }

    /** As {@link #next}, for the answer to a question that anyone may see, so with no history and no completion. */
    public Option<String> ask(String question) {
        return read(() -> asker.readLine(Style.BOLD.on(io, question) + " "));
    }

    private static Option<String> read(Supplier<String> line) {
        try {
            return Option.some(line.get());
        } catch (UserInterruptException | EndOfFileException | IOError e) {
            return Option.none();
        }
    }

    /** A signal can come in mid-line, with the keypad still in the editor's mode. */
    private void abandonLine() {
        try {
            boolean isReading = asker.isReading() || readers.values().stream().anyMatch(LineReader::isReading);
            io.write(isReading ? "\033[?1l\033>\n" : "");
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
