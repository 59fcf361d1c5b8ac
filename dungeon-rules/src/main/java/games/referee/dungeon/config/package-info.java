/** A config's checks and limits, and the built-in kinds of enemy. Start at {@code ConfigCheck}. */
@NullMarked
package games.referee.dungeon.config;

import org.jspecify.annotations.NullMarked;
