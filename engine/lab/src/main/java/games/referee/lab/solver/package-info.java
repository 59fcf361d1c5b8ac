/**
 * The solver's three passes: {@code GraphBuilder} lists the states as a {@code GameGraph}, {@code ValueIteration} values
 * them, and {@code BestMoves} chooses a move in each. Not exported.
 */
@NullMarked
package games.referee.lab.solver;

import org.jspecify.annotations.NullMarked;
