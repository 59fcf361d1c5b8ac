/** Places and directions on a square grid. */
@NullMarked
package games.referee.core.grid;

import org.jspecify.annotations.NullMarked;
