/** Walks the branches of one action, for the odds and the solver. Not exported. */
@NullMarked
package games.referee.lab.odds;

import org.jspecify.annotations.NullMarked;
