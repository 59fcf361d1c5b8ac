/** Monte Carlo tree search. Start at {@code TreeSearch}. Not exported. */
@NullMarked
package games.referee.lab.search;

import org.jspecify.annotations.NullMarked;
