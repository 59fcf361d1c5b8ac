package games.referee.lab.solver;

import games.referee.core.Fraction;
import games.referee.core.Policy;
import games.referee.lab.GameSize;
import games.referee.lab.Strategy;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** A solved game, as {@code Solution} asks of it. The states given to it are covered, and not over. */
public interface BestPlay<S, A> {
    int states();

    boolean covers(S state);

    /** Whether it has secrets, or moves made at once. */
    boolean isMixed();

    double exploitability();

    /** The mean over the set-up. */
    double overall(Goal goal);

    double at(S state, Goal goal);

    /** The value once the goal's side has made its part of the action with this place among the legal ones. */
    double after(S state, int action, Goal goal);

    /** The chance of each move that the goal's side has. */
    Map<A, Double> mix(S state, Goal goal);

    A likeliest(S state, boolean isScore);

    Policy<S, A> policy(boolean isScore);

    Seq<Strategy<A>> strategies(boolean isScore);

    /** The mean over the starts, where that is affordable. */
    Option<Fraction> exact(Goal goal);

    Option<GameSize> size();
}
