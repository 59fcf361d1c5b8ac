package games.referee.table;

import games.referee.core.Rng;
import io.vavr.control.Option;

/**
 * A command that a seat sends to a {@link Table}. A host that stores the accepted ones, in order, can rebuild the table.
 *
 * @param seat the sender, from 0, whom the host has identified
 * @param command a move in the game's notation, or {@link Table#UNDO}, {@link Table#ALLOW_UNDO} or {@link Table#GO_ON}
 * @param step the {@link Update#step()} that the sender last saw
 * @param id the sender's own name for this submission, which a retry repeats
 * @param rng the host's dice for all that follows from it, never the sender's; with none, the match's go on
 */
public record Submission(int seat, String command, long step, String id, Option<Rng> rng) {
    /** A submission that goes on with the match's own dice. */
    public Submission(int seat, String command, long step, String id) {
        this(seat, command, step, id, Option.none());
    }

    /** A submission with dice of its own. */
    public Submission(int seat, String command, long step, String id, Rng rng) {
        this(seat, command, step, id, Option.some(rng));
    }

    /** Leaves out the command and the dice, which are secrets that a log must not hold. */
    @Override
    public String toString() {
        return "Submission[seat " + seat + ", step " + step + "]";
    }
}
