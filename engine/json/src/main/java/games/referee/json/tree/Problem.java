package games.referee.json.tree;

import games.referee.core.Text;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** What is wrong, and where: the contents of a {@code JsonProblem}. */
public record Problem(String code, String source, int line, int column, String path, Option<Long> step, String reason) {
    public Problem(String code, String path, String reason) {
        this(code, "", 0, 0, path, Option.none(), reason);
    }

    public String message() {
        String position = line == 0 ? "" : "line " + line + ", column " + column;
        return Text.printable(Vector.of(source, position, path, reason)
                .filter(part -> !part.isEmpty())
                .mkString(": "));
    }

    public Problem adding(String sentence) {
        return new Problem(code, source, line, column, path, step, reason + sentence);
    }

    public Problem within(String parent) {
        return new Problem(code, source, line, column, JsonPath.join(parent, path), step, reason);
    }

    public Problem in(String source) {
        return new Problem(code, source, line, column, path, step, reason);
    }

    public Problem at(int line, int column) {
        return new Problem(code, source, line, column, path, step, reason);
    }

    public Problem atStep(Option<Long> step) {
        return new Problem(code, source, line, column, path, step, reason);
    }
}
