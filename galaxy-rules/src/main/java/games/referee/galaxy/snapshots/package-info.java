/** From a snapshot back to a world, with the invariants. Not exported. */
@NullMarked
package games.referee.galaxy.snapshots;

import org.jspecify.annotations.NullMarked;
