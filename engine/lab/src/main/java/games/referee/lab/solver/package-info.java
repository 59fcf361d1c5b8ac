/**
 * The solver. {@code Method} has {@code Listing} write the states down as a {@code GameGraph}, and asks {@code Views} and {@code Secrets}
 * whether any is hidden. If none is, {@code OpenPlay} values them by {@code ValueIteration} and chooses {@code
 * BestMoves}. Otherwise {@code MixedPlay} has {@code Unfolding} list the histories as {@code Subgame}s, and finds an
 * {@code Equilibrium} of them by {@code Cfr}. Not exported.
 */
@NullMarked
package games.referee.lab.solver;

import org.jspecify.annotations.NullMarked;
