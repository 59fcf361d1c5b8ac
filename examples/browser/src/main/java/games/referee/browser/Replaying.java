package games.referee.browser;

import games.referee.core.Rejection;
import games.referee.core.Text;
import io.vavr.collection.Iterator;
import io.vavr.control.Option;
import org.teavm.jso.JSExport;

/** Commands being played into a {@link Table} a step at a time, so that a long game does not freeze the page. */
public final class Replaying {
    /** Takes one action. */
    interface Move {
        Option<Rejection> take();
    }

    private final Session<?, ?, ?> session;
    private final String[] lines;
    private int linesRead;
    private Iterator<Move> restOfLine = Iterator.empty();
    private String problem = "";

    Replaying(Session<?, ?, ?> session, String commands) {
        this.session = session;
        this.lines = commands.split("\n", -1);
        session.rewind();
    }

    /** Takes a step, and tells whether there may be more. */
    @JSExport
    public boolean advance() {
        if (restOfLine.hasNext()) {
            restOfLine.next().take().forEach(this::fail);
        } else if (linesRead < lines.length) {
            String line = lines[linesRead++].trim();
            if (!line.isEmpty()) {
                session.read(line).peek(moves -> restOfLine = moves).peekLeft(this::fail);
            }
        } else {
            session.letOthersMove().forEach(this::fail);
            return false;
        }
        return problem.isEmpty();
    }

    private void fail(Rejection why) {
        problem = "Line " + linesRead + " of its commands, " + Text.quote(lines[linesRead - 1].trim())
                + ", is refused: " + why.message();
    }

    /** How much of the commands has been read. */
    @JSExport
    public int percent() {
        return (int) (100L * linesRead / lines.length);
    }

    /** Why it stopped short; or an empty text. */
    @JSExport
    public String problem() {
        return problem;
    }
}
