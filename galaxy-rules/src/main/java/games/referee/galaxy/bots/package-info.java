/** The game's own bot. Not exported. */
@NullMarked
package games.referee.galaxy.bots;

import org.jspecify.annotations.NullMarked;
