package games.referee.tank;

import games.referee.core.grid.Position;
import games.referee.core.level.LevelProblem;
import games.referee.core.level.LevelText;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.ArrayList;
import java.util.List;

/** The problems or the warnings of one level file. A file that is no level at all could have millions, so it keeps the first. */
final class Findings {
    private static final int MOST = 100;

    private final LevelText text;
    private final List<LevelProblem> kept = new ArrayList<>();
    private int dropped;

    Findings(LevelText text) {
        this.text = text;
    }

    /** Notes a finding at an index, from 0, of a line's text. */
    void add(LevelText.Line line, int index, String message) {
        if (kept.size() < MOST) {
            kept.add(text.problem(line.number(), line.text().codePointCount(0, index) + 1, message));
        } else {
            dropped++;
        }
    }

    boolean isEmpty() {
        return kept.isEmpty();
    }

    Seq<LevelProblem> inReadingOrder() {
        Seq<LevelProblem> sorted = Vector.ofAll(kept).sortBy(problem -> new Position(problem.column(), problem.line()));
        return dropped == 0
                ? sorted
                : sorted.append(
                        text.problem(sorted.last().line(), sorted.last().column(), "And " + dropped + " more."));
    }

    /** A reason as a sentence. */
    static String sentence(String reason) {
        return Character.toUpperCase(reason.charAt(0)) + reason.substring(1) + ".";
    }
}
