/** What the player sees: {@code Elements} of a state, and {@code PlayerEvents} of a turn. */
@NullMarked
package games.referee.dungeon.views;

import org.jspecify.annotations.NullMarked;
