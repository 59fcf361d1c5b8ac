/** What a player sees of a state. */
@NullMarked
package games.referee.tank.views;

import org.jspecify.annotations.NullMarked;
