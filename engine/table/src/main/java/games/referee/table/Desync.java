package games.referee.table;

import io.vavr.collection.Map;

/**
 * Two peers of a {@link Rollback} session played the same moves, and came to different states.
 *
 * @param frame the first compared frame that differs
 * @param seat the other peer
 * @param parts the name of each part that differs, with its text at this peer; the other peer has its own
 */
public record Desync(int frame, int seat, Map<String, String> parts) {
    /** A sentence for people. */
    public String message() {
        return "Out of step with seat " + seat + " at frame " + frame + ", in: "
                + parts.keySet().mkString(", ") + ".";
    }
}
